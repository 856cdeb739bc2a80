"""The manor: five fixed-camera rooms, and the traveller who is seen in them."""
