"""What happens without a request: due work, and its worker."""
