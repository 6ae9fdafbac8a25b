# This Persian translation is model-written. The English in ../en is its source.

command-puzzle = معمای امروز که برای همه یکی است
    .game = کدام بازی

## Trying a turn

button-type-it = نوشتن حرکت
practice-your-move = حرکت شما، یا یک نوبت کامل
button-say-it = نوشتن جواب
button-use-buttons = با دکمه‌ها
practice-your-words = چه می‌گویید؟
    .example = 40 درصد چطوره؟
cartagena-blind =
    .brief = { $space }←؟
    .forward = { $card } از { $space }
    .back = عقب از { $space }
lashtan-blind-sow = بازی { $ship }
practice-so-far = تا اینجا: { $moves }
cartagena-practice-example = عقب 8، 0 کلید، پایان
lashtan-practice-example = A2 آبی

## Puzzles

button-start-over = از اول
button-show-answer = نمایش جواب
button-another-puzzle = معمای دیگر
button-share = اشتراک‌گذاری
button-try-puzzle = شما هم امتحان کنید

puzzle-which = **معماهای امروز**
puzzle-status =
    .solved = ✅ { $game }: حل کردید. روزهای پیاپی: { $streak }
    .open = 🧩 { $game }: هنوز حل نکرده‌اید. روزهای پیاپی: { $streak }
    .revealed = 👀 { $game }: جواب را دیدید. روزهای پیاپی: { $streak }
puzzle-next-day = معمای بعدی: { $when }، ساعت { $time }.
puzzle-coming = ⏳ دارم معمایتان را می‌سازم. چند لحظه صبر کنید.
puzzle-daily = 🧩 **{ $game }**: { $day }
puzzle-extra = 🧩 **{ $game }**: معمای اضافهٔ { $number }
puzzle-tried = **جواب شما:** { $moves }
puzzle-right = ✅ **در تلاش { $tries ->
        [1] اول
        [2] دوم
        [3] سوم
       *[other] شمارهٔ { $tries }
    } حلش کردید!** { $moves }
puzzle-answer = **جواب:** { $moves }
puzzle-then = **حرکت بعدی { $letter }:** { $moves }
puzzle-streak =
    .solved = 🔥 روزهای پیاپی: **{ $streak }**
    .late = این معما قدیمی است و حساب نمی‌شود. روزهای پیاپی: **{ $streak }**
    .revealed = جواب را دیدید، پس این معما حساب نمی‌شود. روزهای پیاپی: **{ $streak }**
puzzle-shared = 🧩 **{ $name }** معمای { $game } ({ $day }) را حل کرد.
    { $marks } تلاش‌ها: { $tries }. روزهای پیاپی: { $streak }.
puzzle-shared-already = این نتیجه را قبلاً به اشتراک گذاشته‌اید.
puzzle-copy = اینجا نمی‌توانم نتیجه را بفرستم. خودتان آن را کپی کنید، یا در یک سرور `/puzzle` را باز کنید و «اشتراک‌گذاری» را بزنید.

cartagena-puzzle = شما A هستید. **با سه حرکت** همهٔ دزدان دریایی‌تان را به قایق برسانید.
    .wrong = ❌ نوبتتان تمام شد، اما هنوز همهٔ مهره‌هایتان سوار قایق نشده‌اند.
    .why = این تنها راه برد است. شروع با بلندترین پرش جواب نمی‌دهد.
lashtan-puzzle = شما A هستید. تا آخر فصل **بیشتر از حریف کالا بگیرید** و تا می‌توانید از او جلو بیفتید. حریف اشتباه نمی‌کند.
    .wrong = ❌ تا پایان فصل شما { $yours } کالا می‌گیرید و حریف { $theirs } کالا. بهتر از این هم می‌شود.
    .why = تا پایان فصل شما { $yours } کالا می‌گیرید و حریف { $theirs } کالا. اگر همان اول { $greedy } کالا بگیرید، نتیجه بدتر می‌شود.
