"""The two stores, and what is kept in them."""
