# This Turkish translation is model-written. The English in ../en is its source.

command-puzzle = Günün bulmacası, herkes için aynı
    .game = Hangi oyun

## Trying a turn

button-type-it = Yazarak oyna
practice-your-move = Hamlen ya da bütün turun
practice-so-far = Şimdiye kadar: { $moves }
cartagena-practice-example = geri 8, 0 anahtar, bitir
lashtan-practice-example = A2 mavi

## Puzzles

button-start-over = Baştan başla
button-show-answer = Cevabı göster
button-another-puzzle = Başka bulmaca
button-share = Paylaş
button-try-puzzle = Sen de dene

puzzle-which = **Günün bulmacaları**
puzzle-status =
    .solved = ✅ { $game }: çözüldü. Seri: { $streak }
    .open = 🧩 { $game }: henüz çözülmedi. Seri: { $streak }
puzzle-daily = 🧩 **{ $game }**: { $day } gününün bulmacası
puzzle-extra = 🧩 **{ $game }**: ek bulmaca { $number }
puzzle-right = ✅ **Çözdün!** { $moves }
puzzle-answer = **Cevap:** { $moves }
puzzle-then = Sonra { $letter }: { $moves }
puzzle-streak = 🔥 Üst üste gün: **{ $streak }**
puzzle-shared = 🧩 **{ $name }**, { $day } gününün { $game } bulmacasını çözdü.
    { $marks } Deneme: { $tries }. Üst üste gün: { $streak }.
puzzle-shared-already = Bunu zaten paylaştın.
puzzle-copy = Buradan bir sunucu kanalına gönderemiyorum; kopyalayabilirsin:

cartagena-puzzle = Sen A oyuncususun. **Bu turda**, üç hamlede bütün korsanlarını filikaya bindir. Tek bir yolu var.
    .wrong = ❌ Böyle bir korsan dışarıda kalıyor.
    .why = Başka hiçbir üç hamle kazandırmıyor; en uzun sıçrayışla başlamak da.
lashtan-puzzle = Sen A oyuncususun ve sezon bitmek üzere. Öyle dağıt ki sezon sonunda kaptığın mallar **eksi B oyuncusunun kaptıkları** en çok olsun. B en iyi karşılığı verir.
    .wrong = ❌ Daha iyi bir dağıtım var.
    .why = Senin kaptıkların eksi B oyuncusunun kaptıkları: **{ $net }**. Şimdi en çok malı ({ $greedy }) kaparsan bu fark yalnızca { $greedy_net } olur.
