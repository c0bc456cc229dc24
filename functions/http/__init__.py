"""The import function: what each request to the HTTP API does."""
