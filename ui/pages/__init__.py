"""One module for each page: a function from the link to what is shown."""
