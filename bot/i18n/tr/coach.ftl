# This Turkish translation is model-written. The English in ../en is its source.

command-puzzle = Günün bulmacası, herkes için aynı
    .game = Hangi oyun

## Trying a turn

button-type-it = Yazarak oyna
practice-your-move = Bir ya da birkaç hamle yaz
button-say-it = Yazarak söyle
button-use-buttons = Düğmeleri kullan
practice-your-words = Ne diyorsun?
    .example = %40 olur mu?
cartagena-blind =
    .brief = { $space }→?
    .forward = { $card }: { $space } → ?
    .back = Geri: { $space }
lashtan-blind-sow = Dağıt: { $ship }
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
    .solved = ✅ { $game }: çözdün. Seri: { $streak } gün
    .open = 🧩 { $game }: henüz çözmedin. Seri: { $streak } gün
    .revealed = 👀 { $game }: cevaba baktın. Seri: { $streak } gün
puzzle-next-day = Yeni bulmaca { $when } ({ $time }).
puzzle-coming = ⏳ Bulmacanı hazırlıyorum. Birazdan burada olacak.
puzzle-daily = 🧩 **{ $game }**: { $day }
puzzle-extra = 🧩 **{ $game }**: ek bulmaca { $number }
puzzle-tried = **Denemen:** { $moves }
puzzle-right = ✅ **{ $tries } denemede çözdün!** { $moves }
puzzle-answer = **Cevap:** { $moves }
puzzle-then = **Sonra { $letter }:** { $moves }
puzzle-streak =
    .solved = 🔥 **{ $streak }** günlük seri
    .late = Eski bulmacalar seriyi uzatmaz. Seri: **{ $streak }** gün
    .revealed = Cevaba baktın, serin uzamadı. Seri: **{ $streak }** gün
puzzle-shared = 🧩 **{ $name }**, { $day } tarihli { $game } bulmacasını çözdü.
    { $marks } { $tries } deneme. Seri: { $streak } gün.
puzzle-shared-already = Bunu zaten paylaştın.
puzzle-copy = Burada paylaşamam. Sonucu kopyala ya da sunucuda `/puzzle` yazıp Paylaş düğmesine dokun.

cartagena-puzzle = Sen A'sın. **Üç hamlede** bütün korsanlarını filikaya bindir.
    .wrong = ❌ Hamlelerin bitti ama filikaya binmeyen korsanın var.
    .why = Kazanmanın tek yolu bu. En uzun atlayışla başlamak yanlış.
lashtan-puzzle = Sen A'sın. Sezon bitene dek **mal kap, farkı olabildiğince aç.** B hatasız oynar.
    .wrong = ❌ Sezon bitene kadar sen { $yours } mal kaparsın, B { $theirs } mal. Daha iyisi var.
    .why = Sezon bitene kadar sen { $yours } mal kaparsın, B { $theirs } mal. Hemen { $greedy } mal kapsan zararlı çıkardın.
