# Folders to index and search. Each source is a type (google-drive or microsoft-onedrive) and a list of roots:
# paths from the top of the drive, or Google Drive links.
sources: []
