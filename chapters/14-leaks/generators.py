# Chapter 14: Leaks. README.md explains each task.
# TODO task 5: delete this line when you have finished.

class Playlist:
    """Plays the songs that have enough stars. It reads `songs` no further than it must."""

    def __init__(self, songs, fewest_stars):
        self.songs = songs
        self.fewest_stars = fewest_stars  # It never changes.
        self.liked = (song for song in self.songs if song.stars >= self.fewest_stars)
        self.turns = self.count_turns()

    def count_turns(self):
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
