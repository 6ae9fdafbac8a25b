## Results, and the list of tables

leaders-heading = **{ $game }**
leaders-none = **{ $game }**: henüz puanlı oyun yok. İnsanlar arasındaki oyunlar, puansız açılmadıkça puanlanır.
leaders-row = { $place }. { $name }: **{ $rating }**, { $played } oyunda { $won } galibiyet
list-awaited = { $channel }: { $title }. **Sıra sende.**
list-playing = { $channel }: { $title }
list-lobby = { $channel }: { $title }, henüz başlamadı
list-empty = Bu sunucuda hiçbir masada oturmuyorsun. `/play` ile bir masa açabilirsin.
stats-heading = **{ $name }** için bu sunucudaki sonuçlar
stats-none = **{ $name }** bu sunucuda henüz bir oyun bitirmedi.
stats-rated = { $game }, puanlı: { $played } oyunda { $won } galibiyet, **{ $rating }** puan
stats-friendly = { $game }, dostluk maçları: { $played } oyunda { $won } galibiyet
stats-computer = { $game }, { $level } bilgisayara karşı: { $played } oyunda { $won } galibiyet
