# This Persian translation is model-written. The English in ../en is its source.

command-puzzle = معمای امروز، برای همه یکسان
    .game = کدام بازی

## Trying a turn

button-type-it = نوشتن حرکت
practice-your-move = حرکت شما، یا یک نوبت کامل
practice-so-far = تا اینجا: { $moves }
cartagena-practice-example = عقب 8، 0 کلید، پایان
lashtan-practice-example = A2 آبی

## Puzzles

button-start-over = از اول
button-show-answer = نمایش جواب
button-another-puzzle = معمایی دیگر
button-share = هم‌رسانی
button-try-puzzle = شما هم امتحان کنید

puzzle-which = **معماهای امروز**
puzzle-status =
    .solved = ✅ { $game }: حل شده. روزهای پیاپی: { $streak }
    .open = 🧩 { $game }: هنوز حل نشده. روزهای پیاپی: { $streak }
puzzle-daily = 🧩 **{ $game }**: معمای روز { $day }
puzzle-extra = 🧩 **{ $game }**: معمای اضافهٔ { $number }
puzzle-right = ✅ **حل شد!** { $moves }
puzzle-answer = **جواب:** { $moves }
puzzle-then = سپس { $letter }: { $moves }
puzzle-streak = 🔥 روزهای پیاپی: **{ $streak }**
puzzle-shared = 🧩 **{ $name }** معمای { $game } در روز { $day } را حل کرد.
    { $marks } تلاش‌ها: { $tries }. روزهای پیاپی: { $streak }.
puzzle-shared-already = این را قبلاً هم‌رسانی کرده‌اید.
puzzle-copy = از اینجا نمی‌توانم آن را در کانال سرور بفرستم؛ می‌توانید کپی کنید:

cartagena-puzzle = شما بازیکن A هستید. **در همین نوبت** و با سه حرکت، همهٔ دزدان دریایی‌تان را به قایق برسانید. فقط یک راه دارد.
    .wrong = ❌ این‌طور یک دزد دریایی بیرون قایق می‌ماند.
    .why = هیچ سه حرکت دیگری نمی‌برد؛ شروع با بلندترین پرش هم نه.
lashtan-puzzle = شما بازیکن A هستید و فصل رو به پایان است. طوری پخش کنید که تا پایان فصل، کالاهایی که می‌گیرید **منهای کالاهای حریف** بیشترین باشد. حریف بهترین پاسخ را می‌دهد.
    .wrong = ❌ پخش بهتری هم هست.
    .why = کالاهای شما منهای کالاهای حریف می‌شود **{ $net }**. اگر الان بیشترین کالا ({ $greedy }) را بگیرید، فقط { $greedy_net } می‌شود.
