# This Turkish translation is model-written. The English in ../en is its source.

command-puzzle = Günün bulmacasını çöz. Herkese aynı bulmaca gelir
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
puzzle-next-day = Yeni bulmaca { $when } geliyor ({ $time }).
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
    .revealed = Cevaba baktığın için bu bulmaca sayılmadı. Seri: **{ $streak }** gün
puzzle-shared = 🧩 **{ $name }**, { $day } tarihli { $game } bulmacasını çözdü.
    { $marks } { $tries } deneme. Seri: { $streak } gün.
puzzle-shared-already = Bunu zaten paylaştın.
puzzle-copy = Buradan paylaşamıyorum. Sonucu kopyala ya da bir sunucuda `/puzzle` yazıp Paylaş düğmesine dokun.

cartagena-puzzle = Sen A'sın. **Üç hamlede** bütün korsanlarını filikaya bindir.
    .wrong = ❌ Hamlelerin bitti ama korsanlarının hepsi filikada değil.
    .why = Kazanmanın tek yolu bu. En uzun atlayışla başlarsan kazanamazsın.
lashtan-puzzle = Sen A'sın. Bu sezon **mal kap, B ile farkı olabildiğince aç.** B hatasız oynar.
    .wrong = ❌ Bu sezon sen { $yours } mal kaparsın, B ise { $theirs } mal kapar. Daha iyisi var.
    .why = Bu sezon sen { $yours } mal kaparsın, B ise { $theirs } mal kapar. Hemen { $greedy } mal kapsan zararlı çıkardın.
