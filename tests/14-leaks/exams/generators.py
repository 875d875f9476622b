class Shelf:
    """Songs that can be read once, and a count of how many have been."""

    def __init__(self, stars):
        self.stars = stars
        self.read = 0

    def __iter__(self):
        return self

    def __next__(self):
        if self.read == len(self.stars):
            raise StopIteration
        self.read += 1
        return Song("song %d" % self.read, self.stars[self.read - 1])


def examine(numbers):
    fewest = numbers[0]
    liked = [place for place, stars in enumerate(numbers, 1) if stars >= fewest]
    for turns in (len(liked), 1, 0):
        shelf = Shelf(numbers)
        playlist = Playlist(shelf, fewest)
        for turn, place in enumerate(liked[:turns], 1):
            check(JOB, "play() on stars %r" % numbers, playlist.play(), (turn, "song %d" % place))
            check(JOB, "how many songs have been read by then", shelf.read, place)
        if turns == len(liked):
            check(JOB, "play() after the last song", playlist.play(), None)
        watched, its_songs = weakref.ref(playlist), weakref.ref(shelf)
        del playlist, shelf
        check_dead("the Playlist after %d of %d songs and del" % (turns, len(liked)), watched)
        check_dead("its songs", its_songs)
