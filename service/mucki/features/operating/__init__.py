"""For whoever runs the server: health, metrics, and helping players."""
