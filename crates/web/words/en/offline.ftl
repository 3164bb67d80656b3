## The builds without a server

not-loaded = A part of hamle could not be loaded. Check the connection and try again, or reload the page.
engine-failed = That stopped halfway, perhaps for lack of memory. Nothing of yours is lost; try again, or ask for less.
