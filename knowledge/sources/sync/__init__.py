"""What connectors share. A connector yields what has changed in a service or folder, and stores nothing."""
