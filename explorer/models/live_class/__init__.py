"""One page's part in a live class, as a pupil or as the teacher."""
