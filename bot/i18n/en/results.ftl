## Results, and the list of tables

leaders-heading = **{ $game }**
leaders-none = **{ $game }**: no rated games yet. Games among people are rated, unless their lobby says casual.
leaders-row = { $place }. { $name }: **{ $rating }**, won { $won } of { $played }
list-awaited = { $channel }: { $title }. **It's your turn.**
list-playing = { $channel }: { $title }
list-lobby = { $channel }: { $title }, not yet started
list-empty = You have no seat in this server. `/play` opens a table.
stats-heading = Results for **{ $name }** in this server
stats-none = **{ $name }** has not finished a game in this server yet.
stats-rated = { $game }, rated: won { $won } of { $played }, rating **{ $rating }**
stats-friendly = { $game }, unrated among people: won { $won } of { $played }
stats-computer = { $game }, against { $level } computers: won { $won } of { $played }
