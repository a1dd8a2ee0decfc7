"""What `mucki doctor` looks at. Each check gives its findings."""
