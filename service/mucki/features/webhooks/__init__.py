"""Each item of an account's feed is posted at least once, signed as Standard Webhooks says."""
