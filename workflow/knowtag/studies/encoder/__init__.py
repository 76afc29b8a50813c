"""What a frozen encoder adds to each feature set, and what distilling it keeps."""
