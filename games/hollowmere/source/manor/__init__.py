"""The manor: five fixed-camera rooms."""
