class Playlist:
    """Plays the songs that have enough stars. It reads `songs` no further than it must."""

    def __init__(self, songs, fewest_stars):
        self.songs = songs
        self.fewest_stars = fewest_stars  # It never changes.
        # #region task 5
        # was: self.liked = (song for song in self.songs if song.stars >= self.fewest_stars)
        # The condition runs later, so whatever it names is captured: a number now, and not `self`.
        self.liked = (song for song in self.songs if song.stars >= fewest_stars)
        # #endregion
        self.turns = self.count_turns()

    # #region task 5
    # was: def count_turns(self):
    # A paused generator holds all its arguments, so this one takes none.
    @staticmethod
    def count_turns():
        # #endregion
        turn = 1
        while True:
            yield turn
            turn += 1

    def play(self):
        """The number of this turn and the next song's title, or None if there are no more."""
        for song in self.liked:
            return next(self.turns), song.title


class Song:
    def __init__(self, title, stars):
        self.title = title
        self.stars = stars


def demo():
    playlist = Playlist([Song("Drizzle", 2), Song("Thaw", 5), Song("Gale", 4)], 4)
    print(playlist.play())


demo()
