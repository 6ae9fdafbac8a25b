# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures, and arrows point the way the line reads. A command and
# its Persian text stand in separate backticks, so that each keeps its own direction.

choice-cartagena = کارتاخنا
choice-jamaica = جامائیکا: کارت‌های پنهان
choice-tortuga = تورتوگا: کارت‌های رو
command-play-cartagena = مسابقهٔ دزدان دریایی در تونل، برای 2 تا 5 نفر
    .variant = کارت‌ها پنهان باشد یا رو؛ پیش‌فرض: جامائیکا
    .moves_per_turn = حداکثر چند حرکت در هر نوبت؛ پیش‌فرض: 3

cartagena-title = کارتاخنا ({ $variant ->
        [tortuga] تورتوگا
       *[jamaica] جامائیکا
    })
cartagena-pitch = شش دزد دریایی‌تان را زودتر از همه از دژ به قایق برسانید. با کارت‌های { $variant ->
        [tortuga] رو
       *[jamaica] پنهان
    } بازی می‌کنید و در هر نوبت { $moves_per_turn ->
        [1] یک حرکت
       *[other] تا { $moves_per_turn } حرکت
    } دارید.

## Cards and places

symbol-flag = پرچم
symbol-bottle = بطری
symbol-key = کلید
symbol-sword = شمشیر
symbol-hat = کلاه
symbol-pistol = تپانچه
# The same, to begin a line.
cartagena-card =
    .flag = پرچم
    .bottle = بطری
    .key = کلید
    .sword = شمشیر
    .hat = کلاه
    .pistol = تپانچه
cartagena-boat = قایق

# What people may type for each word, parted by spaces. Arabic letter forms and half-spaces do
# not matter. Fillers are passed over.
cartagena-typed =
    .flag = پرچم جمجمه اسکلت
    .bottle = بطری شیشه
    .key = کلید
    .sword = شمشیر خنجر چاقو دشنه
    .hat = کلاه
    .pistol = تپانچه طپانچه تفنگ اسلحه هفت‌تیر کلت
    .forward = جلو به‌جلو
    .back = عقب به‌عقب برگشت برگرد برگردان برگردون برگرده برمی‌گردم
    .to = به تا
    .draw = کشیدن کشید بکش
    .end = پایان تمام تموم بس بسه کافیه پاس
    .start = شروع آغاز دژ قلعه
    .boat = قایق کشتی
    .then = بعد سپس و
    .filler = از با را رو در برای دزد دزدان دریایی مهره خانه خونه شماره کارت نوبت حرکت برو بره ببر
        بازی کن می‌کنم می‌زنم می‌رم می‌روم بده بزن بنداز من لطفا

## Choices. Three brief ones share a phone's line.

cartagena-forward = { $card }: از { $origin } به { $target }
cartagena-back = عقب از { $origin } به { $target }
cartagena-back-draws = { $move } (کشیدن { $drawn } کارت)
cartagena-back-for = { $move } (کشیدن { $cards })
cartagena-end = پایان نوبت
cartagena-pirate-on = مهره در { $space }
cartagena-go-back = عقب
cartagena-you-drew = کشیدید: { $cards }
cartagena-brief-forward = { $origin }←{ $target }
cartagena-brief-back = { $origin }←{ $target } {"\u2066"}+{ $drawn }{"\u2069"}
cartagena-my-hand = دست من
cartagena-moves = حرکت { $move } از حداکثر { $moves }.
cartagena-hand = دست شما: { $cards }
cartagena-holds = { $seat } { $cards }
cartagena-next-cards = کارت‌های بعدی: { $cards }
cartagena-aim = شش دزد دریایی‌تان را زودتر از همه به قایق برسانید. هر کارت مهره را به اولین خانهٔ خالیِ همان شکل می‌برد. برای کشیدن کارت، عقب بروید.
cartagena-count = { $count } { $symbol }
cartagena-no-cards = خالی

## What happened

cartagena-turn = { $seat }: { $moves }
cartagena-advanced = { $symbol } { $origin } ← { $target }
cartagena-went-back = عقب { $origin } ← { $target }
cartagena-retreated = { $move } ({ $draw })
cartagena-drew = { $count ->
        [0] کارتی برای کشیدن نمانده بود
       *[other] { $count } کارت کشید
    }
cartagena-drew-these = { $cards } کشید
cartagena-stranded = { $seat } حرکتی نداشت و نوبتش رد شد ({ $draw }).
cartagena-row-laid = کارت‌های تازه رو شد.
cartagena-reshuffled = کارت‌های بازی‌شده را دوباره بُر زدم.
cartagena-escaped = { $seat } هر شش دزد دریایی‌اش را به قایق رساند!
cartagena-result = { $aboard } مهره در قایق، { $distance } خانه پیشروی
cartagena-chart-caption = پیشروی هر بازیکن، نوبت به نوبت. مهره‌های هر بازیکن باید روی هم 222 خانه جلو بروند.

## The text board

cartagena-crew = { $seat }: { $waiting } مهره در خانهٔ شروع و { $aboard } مهره در قایق. { $spaces_count ->
        [0] در تونل مهره ندارد
       [1] یک مهره هم در خانهٔ { $spaces }
       *[other] بقیه در خانه‌های { $spaces }
    }. در دستش: { $cards }.
cartagena-cards = { $count } کارت
cartagena-row = ردیف کارت‌ها، به ترتیب کشیدن: { $cards }.
cartagena-spaces = خانه‌های خالی { $card }: { $spaces }.
cartagena-taken = { $space } ({ $symbol }، { $pirates })
cartagena-occupied = خانه‌های پر (شکل، تعداد مهره): { $spaces }.
cartagena-deck = { $count } کارت در دسته مانده است. خانهٔ شروع 0 است و خانهٔ قایق 37.

## Why a hint is good

cartagena-why-end = { $held ->
        [0] کارتی ندارید. نوبت را تمام کنید تا مهره‌ای عقب نرود.
        [1] همین یک کارت را نگه دارید. شاید نوبت بعد بیشتر به درد بخورد.
       *[other] این { $held } کارت را نگه دارید. شاید نوبت بعد بیشتر به درد بخورند.
    }
cartagena-why-leap = با این کارت { $spaces } خانه جلو می‌روید، چون { $passed } خانه با همین شکل سر راهتان پر است.
cartagena-why-ladder = { $spaces } خانه جلو می‌روید. بعد با یک کارت { $symbol } دیگر از روی همین مهره می‌پرید و از خانهٔ { $origin } به { $onward } می‌رسید.
cartagena-why-draw = { $spaces } خانه جلو می‌روید. بعد می‌توانید به خانهٔ { $pair } برگردید و دو کارت بکشید.
cartagena-why-farthest = { $spaces } خانه جلو می‌روید. با هیچ کارت دیگری بیشتر از این جلو نمی‌روید.
cartagena-why-rear = عقب‌ترین مهره‌تان { $spaces } خانه جلو می‌رود. برای برنده شدن، هر شش مهره باید به قایق برسند.
cartagena-why-step = { $spaces } خانه جلو می‌روید و { $held } کارت برایتان می‌ماند.
cartagena-why-rebound = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید. بعد با کارت { $symbol } در همین نوبت مهره را به { $onward } می‌رسانید.
cartagena-why-cheapest = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید. الان این به‌صرفه‌ترین راه کارت کشیدن است.
cartagena-why-back = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید. این‌طوری { $held } کارت در دست خواهید داشت.
cartagena-why-boat = این مهره به قایق می‌رسد و { $left ->
        [0] بازی را می‌برید.
       *[other] { $left } مهرهٔ دیگر باقی می‌ماند.
    }

## Refusals

refused-not-a-cartagena-move = «{ $text }» را نفهمیدم. شمارهٔ خانه و اسم کارت را بنویسید، مثل `9 پرچم`. `عقب 8` و `پایان` را هم می‌فهمم. کارت‌ها: پرچم، بطری، کلید، شمشیر، کلاه و تپانچه. اگر چند حرکت می‌نویسید، بینشان ویرگول بگذارید: `عقب 8، 0 کلید، پایان`.
refused-which-move = با مهرهٔ خانهٔ { $space } چه حرکتی می‌کنید؟ { $held_count ->
        [0] کارتی ندارید، پس فقط می‌توانید عقب بروید. کلمهٔ **عقب** را هم بنویسید.
       *[other] اسم یکی از کارت‌هایتان ({ $held }) یا کلمهٔ **عقب** را هم بنویسید.
    }
refused-which-pirate = کدام مهره؟ شمارهٔ خانه‌اش را هم بنویسید: { $spaces_or }.
refused-no-such-move = این حرکت الان ممکن نیست. { $held_count ->
        [0] دستتان خالی است.
       *[other] می‌توانید کارت { $held_or } را بازی کنید.
    } `/move` را بنویسید تا همهٔ حرکت‌هایتان را ببینید.
refused-ends-elsewhere = با این حرکت از { $space } به { $target } می‌رسید، نه به { $named }. مقصد را اصلاح کنید و دوباره بفرستید.
refused-no-pirate-there = در خانهٔ { $space } مهره‌ای ندارید. جای یکی از مهره‌هایتان را بنویسید: { $yours }.
refused-already-aboard = این مهره به قایق رسیده و جلوتر نمی‌رود. مهره‌ای را انتخاب کنید که هنوز در راه است.
refused-card-not-held = کارت { $symbol } ندارید. { $held_count ->
        [0] دستتان خالی است؛ عقب بروید تا کارت بکشید.
       *[other] می‌توانید کارت { $held_or } را بازی کنید.
    }
refused-card-not-seen = هنوز برای این حرکت کارت { $symbol } ندارید. اول عقب بروید و کارت بکشید، بعد حرکت بعدی را بنویسید.
refused-nowhere-back = از خانهٔ { $space } نمی‌توانید عقب بروید، چون پشت سرتان خانه‌ای با یک یا دو مهره نیست. خانهٔ شروع حساب نمی‌شود. حرکت دیگری انتخاب کنید.
refused-move-first = اول یک حرکت بکنید. بعد می‌توانید نوبت را تمام کنید.
refused-later-move = حرکت شمارهٔ { $number } ممکن نیست: { $reason }
refused-line-too-long = نوبتتان بعد از { $moves } حرکت تمام می‌شود. حرکت‌های کمتری بنویسید.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

cartagena-rules-aim = شش دزد دریایی دارید که از دژ (خانهٔ 0) فرار می‌کنند. راه فرار، تونلی با 36 خانه است. **هر کس زودتر هر شش مهره‌اش را به قایق برساند برنده است.**

    بازی را با 6 کارت شروع می‌کنید. در هر نوبت 1 تا 3 حرکت دارید. حرکت دو جور است:
    • **جلو:** یک کارت بازی می‌کنید.
    • **عقب:** کارت می‌کشید. راه دیگری برای کارت کشیدن نیست.

    قانون‌های ⚖️ را ما اضافه کرده‌ایم.
    ⚖️ در یک نوبت می‌شود هم جلو رفت، هم عقب. موقع باز کردن میز می‌شود سقف 3 حرکت را کمتر کرد.
    ⚖️ ترتیب نوبت‌ها تصادفی است و A شروع می‌کند. در هر تکهٔ شش‌خانه‌ای تونل، هر شکل یک بار می‌آید.
cartagena-rules-forward = **جلو.** یک کارت بازی کنید و یکی از مهره‌هایتان را انتخاب کنید. مهره به اولین خانهٔ **خالیِ** همان شکل می‌رود. اگر چنین خانه‌ای نباشد، سوار قایق می‌شود.

    اینجا مهرهٔ A با کارت پرچم از خانهٔ 9 یک‌راست به 23 می‌رود، چون خانه‌های 12 و 17 پر هستند.

    دکمه بزنید، یا بعد از `/move` بنویسید `9 پرچم`.
cartagena-rules-back = **عقب.** یکی از مهره‌هایتان را انتخاب کنید. مهره به نزدیک‌ترین خانه‌ای برمی‌گردد که **یک یا دو** مهره دارد، مال هر کس که باشد. به تعداد همان مهره‌ها کارت می‌کشید. از خانه‌های خالی و خانه‌هایی که سه مهره دارند رد می‌شوید.

    اینجا مهرهٔ A از خانهٔ 8 به 6 برمی‌گردد. آنجا دو مهره هست، پس A دو کارت می‌کشد.

    دکمه بزنید، یا بعد از `/move` بنویسید `عقب 8`.
    ⚖️ به خانهٔ شروع نمی‌شود برگشت، اما از قایق می‌شود عقب رفت.
    ⚖️ کارتی را که کشیده‌اید می‌توانید در همان نوبت بازی کنید. تعداد کارت‌های دستتان محدودیتی ندارد.
cartagena-rules-cards = بازی 102 کارت دارد، از هر شکل 17 کارت.

    {"**"}جامائیکا:** دست‌ها پنهان است و از دسته کارت می‌کشید. کارت‌هایتان را خصوصی می‌فرستم. دکمهٔ **دست من** هم آن‌ها را فقط به شما نشان می‌دهد.
    {"**"}تورتوگا** (در تصویر): همه دست هم را می‌بینند. 12 کارت در یک ردیف رو می‌شود و به ترتیب از آن‌ها می‌کشید. ردیف که تمام شود، 12 کارت تازه رو می‌شود.

    ⚖️ همه می‌دانند هر کس چند کارت دارد.
    ⚖️ دسته که تمام شود، کارت‌های بازی‌شده بُر می‌خورد. اگر باز هم کارت کم بود، همان چند تای باقی‌مانده را می‌کشید.
    ⚖️ اگر اول نوبت هیچ حرکتی نداشته باشید، یک کارت می‌کشید و نوبت نفر بعد می‌شود.
cartagena-rules-end = همین که ششمین مهرهٔ یک بازیکن به قایق برسد، بازی تمام است.

    ⚖️ بین بقیه، هر کس مهرهٔ بیشتری در قایق دارد رتبهٔ بهتری می‌گیرد. در تساوی، هر کس بیشتر جلو رفته بالاتر است.
    ⚖️ با آخرین حرکت، نوبتتان خودبه‌خود تمام می‌شود. اگر می‌خواهید زودتر تمام کنید، **پایان نوبت** را بزنید.

    می‌توانید کل نوبت را یک‌جا بفرستید. بعد از `/move` بنویسید `عقب 8، 0 کلید، پایان`.
