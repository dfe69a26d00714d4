"""The app. Each feature has a folder, with its model beside its screen."""
