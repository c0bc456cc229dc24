"""What checked rows become: questions to deal, downloads and pack files."""
