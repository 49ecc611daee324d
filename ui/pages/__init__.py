"""One package for each page. Its `page.view` is a function from the link to what is shown."""
