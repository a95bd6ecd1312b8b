"""Charts, an HTML page and Markdown tables, made from the folder that a sweep leaves."""
