"""One folder for each feature. Each imports only those before it in `app.FEATURES`."""
