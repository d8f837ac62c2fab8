"""What never reaches the browser: the command line, the server, the site and print."""
