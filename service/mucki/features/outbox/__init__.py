"""Posts items of a feed to other servers, each at least once. Webhooks and pushes are its two kinds of receiver."""
