## The builds without a server

not-loaded = A part of hamle could not be loaded. Check the connection and try again, or reload the page.
engine-failed = That stopped halfway, perhaps for lack of memory. Nothing of yours is lost; try again, or ask for less.
offline-preparing = Getting ready to work without a network…
offline-ready = Ready to work without a network.
offline-failed = Not yet ready to work without a network. The page keeps trying.
offline-impossible = At this address, or in this window, hamle needs a network at every visit.
