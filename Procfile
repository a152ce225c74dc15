worker: knownbug serve
