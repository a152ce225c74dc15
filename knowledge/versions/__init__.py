"""OpenShift versions: their spellings, releases and errata, and the verdict for one."""
