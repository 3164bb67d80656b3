## Online

online-rules = The game and the stones are drawn, and either player may start. Each has sixty seconds in all, and there are no hints.
sign-in = Sign in
sign-up = Make an account
sign-out = Sign out
sure-to-sign-out = You are in a game. If it has begun, signing out loses it. Sign out?
sign-in-to-play = Sign in or make an account to join this game.
account-help = An account is just a nickname and a password of 8 characters or more. Everyone sees the nickname, so do not use your real name.
no-such-login = No account has this name and password. New here? Press “Make an account” to make one with them.
name-taken = That name is taken. If the account is yours, press “Sign in”.
name = Name
password = Password
delete-account = Delete my account
delete-for-good = Delete it for good
sure-to-delete = Your rating and your name will be gone for good. Delete the account?
deleted-player = (deleted)
find-opponent = Find an opponent
invite = Invite a friend
searching = Looking for an opponent…
stop-searching = Stop looking
queue-lapsed = You were away, so you left the queue.
look-again = Look again
practise-meanwhile = Practise meanwhile
opponent-found = An opponent is found!
friend-came = Your friend is here!
game-began = Your game has begun!
game-running = Your online game is running.
game-over = Your online game has ended.
back-to-game = Back to your game
games-played = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
graph = The rating went from { $first } to { $last } in { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
history = Your games
no-games = You have not finished a game yet.
older-games = Older games
date = Date
result = Result
rating = Rating
won = Won
lost = Lost
leaderboard = Leaderboard
no-leaders = Nobody has played a rated game yet.
rank = Rank
games = Games
provisional = A question mark means that the rating is still uncertain.
rated = Rated
unrated = Unrated
unrated-daily-limit = This game is unrated, because you two have had twenty rated games in a day.
unrated-invitation = Invitations and rematches are unrated.
waiting-for-friend = Waiting for your friend.
invitation-lasts = The link works for { $minutes ->
        [one] 1 more minute
       *[other] { $minutes } more minutes
    }.
invitation-over = Your invitation has expired or was cancelled.
send-link = Send this link
copy-link = Copy the link
ready-against = Your opponent is { $name }. Are you ready?
waiting-for = Waiting for { $name } to be ready…
ready-help = The stones are shown when you are both ready. From then on, leaving loses.
seconds-left = { $seconds } s left.
minutes-left = { $minutes } minutes left.
ready = I am ready
leave = Leave
resign = Resign
sending = Sending your move: { $move }
out-of-touch = No connection. If the fault is on your side, the clock runs on; if the server is down, it stands still.
sure-to-resign = Resign, and lose this game?
you-won = You won!
you-lost = You lost.
by-last-stone = The game was played to its end.
their-time = { $name } ran out of time.
your-time = Your time ran out.
they-resigned = { $name } resigned.
you-resigned = You resigned.
never-ready = { $name } did not get ready.
not-queued = You are not in the queue now.
by-absence = The game was called off before it began. No rating changed.
by-outage = The server was away for long, so the game does not count.
rating-now = Your rating: { $rating }.
rematch = Play { $name } again
wants-rematch = { $name } has asked to play again.
to-lobby = Ratings and history
