"""Bug threads that someone saved from a browser, as text or as a page."""
