# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures, and arrows point the way the line reads. A command and
# its Persian text stand in separate backticks, so that each keeps its own direction.

choice-cartagena = کارتاخنا
choice-jamaica = جامائیکا: کارت‌ها پنهان
choice-tortuga = تورتوگا: کارت‌ها رو
command-play-cartagena = مسابقهٔ دزدان دریایی در تونل، برای 2 تا 5 نفر
    .variant = کارت‌ها پنهان باشد یا رو؛ پیش‌فرض: جامائیکا
    .moves_per_turn = حداکثر چند حرکت در هر نوبت؛ پیش‌فرض: 3

cartagena-title = کارتاخنا ({ $variant ->
        [tortuga] تورتوگا
       *[jamaica] جامائیکا
    })
cartagena-pitch = شش دزد دریایی‌تان را زودتر از همه از دژ به قایق برسانید. کارت‌ها { $variant ->
        [tortuga] رو
       *[jamaica] پنهان
    } است و هر نوبت { $moves_per_turn ->
        [1] یک حرکت
       *[other] تا { $moves_per_turn } حرکت
    } دارد.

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
cartagena-pirate-on = دزد خانهٔ { $space }
cartagena-go-back = عقب
cartagena-you-drew = کشیدید: { $cards }
cartagena-brief-forward = { $origin }←{ $target }
cartagena-brief-back = { $origin }←{ $target } {"\u2066"}+{ $drawn }{"\u2069"}
cartagena-my-hand = دست من
cartagena-moves = حرکت { $move } از حداکثر { $moves }.
cartagena-hand = دست شما: { $cards }
cartagena-holds = { $seat } { $cards }
cartagena-next-cards = کارت‌های بعدی: { $cards }
cartagena-aim = هر شش دزدتان را زودتر از همه به قایق برسانید. هر کارت یک دزد را به اولین خانهٔ خالی با همان نشان می‌برد؛ با برگشتن پیش دزدان دیگر کارت می‌کشید.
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
cartagena-stranded = { $seat } حرکتی نداشت و نوبتش گذشت ({ $draw }).
cartagena-row-laid = ردیف تازه‌ای چیده شد.
cartagena-reshuffled = کارت‌های بازی‌شده بُر خورد و دستهٔ تازه‌ای شد.
cartagena-escaped = { $seat } هر شش دزد دریایی‌اش را به قایق رساند!
cartagena-result = { $aboard } نفر در قایق، مسافت { $distance }
cartagena-chart-caption = مسابقه، نوبت به نوبت: جمع مسافت دزدان هر بازیکن، از 222.

## The text board

cartagena-crew = { $seat }: { $waiting } نفر در خانهٔ شروع؛ { $spaces_count ->
        [0] کسی در تونل نیست
       *[other] در تونل روی { $spaces }
    }؛ { $aboard } نفر در قایق. دست: { $cards }.
cartagena-cards = { $count } کارت
cartagena-row = ردیف کارت‌ها، به ترتیب کشیدن: { $cards }.
cartagena-spaces = خانه‌های خالی { $card }: { $spaces }.
cartagena-taken = { $space } ({ $symbol }، { $pirates })
cartagena-occupied = خانه‌های پر (نشان، تعداد نفر): { $spaces }.
cartagena-deck = { $count } کارت در دسته مانده است. شروع خانهٔ 0 است و قایق خانهٔ 37.

## Why a hint is good

cartagena-why-end = { $held ->
        [0] کارتی برای بازی ندارید، و با ایستادن جایتان را از دست نمی‌دهید.
       *[other] اگر بایستید { $held } کارتتان برای نوبت‌های بعد می‌ماند، که شاید دورتر ببرد.
    }
cartagena-why-leap = با یک کارت { $spaces } خانه جلو می‌روید، چون از روی { $passed } خانهٔ پر با همان نشان می‌پرید.
cartagena-why-ladder = { $spaces } خانه جلو می‌روید و آن خانه را پر می‌کنید، پس یک { $symbol } دیگر در همین نوبت از رویش می‌پرد: از { $origin } به { $onward }.
cartagena-why-draw = { $spaces } خانه جلو می‌روید، و اگر از آنجا پیش دو نفرِ خانهٔ { $pair } برگردید دو کارت می‌کشید.
cartagena-why-farthest = { $spaces } خانه جلو می‌روید، و هیچ کارتتان بیش از این جلو نمی‌برد.
cartagena-why-rear = یکی از عقب‌ترین دزدانتان { $spaces } خانه جلو می‌رود؛ برای برد هر شش نفر باید به قایق برسند.
cartagena-why-step = { $spaces } خانه جلو می‌روید و { $held } کارت برایتان می‌ماند.
cartagena-why-rebound = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید؛ در همین نوبت کارت { $symbol } می‌تواند جبرانش کند و همان دزد را به { $onward } برساند.
cartagena-why-cheapest = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید. هیچ عقب رفتن دیگری کارت را ارزان‌تر نمی‌دهد.
cartagena-why-back = { $spaces } خانه عقب می‌روید و { $drawn } کارت می‌کشید، پس { $held } کارت خواهید داشت. تنها راه کشیدن کارت عقب رفتن است.
cartagena-why-boat = یک دزد دریایی سوار قایق می‌شود و { $left ->
        [0] بازی را می‌برید.
       *[other] { $left } نفر دیگر می‌ماند.
    }

## Refusals

refused-not-a-cartagena-move = «{ $text }» را نفهمیدم. یک خانه و یک کارت بنویسید، مثل `9 پرچم`؛ یا `عقب 8`؛ یا `پایان`. کارت‌ها این‌هاست: پرچم، بطری، کلید، شمشیر، کلاه، تپانچه. با ویرگول می‌شود کل نوبت را نوشت: `عقب 8، 0 کلید، پایان`.
refused-which-move = دزد دریایی خانهٔ { $space } چه کند؟ { $held_count ->
        [0] کارتی ندارید و فقط می‌تواند برگردد: کلمهٔ عقب را اضافه کنید.
       *[other] یکی از کارت‌هایتان ({ $held }) یا کلمهٔ عقب را اضافه کنید.
    }
refused-which-pirate = کدام دزد؟ خانه‌اش را هم بنویسید: { $spaces }.
refused-no-such-move = هیچ حرکتی از شما با این جور درنمی‌آید. { $held_count ->
        [0] کارتی ندارید.
       *[other] این‌ها را می‌توانید بازی کنید: { $held }.
    } موقع نوشتن، `/move` همهٔ حرکت‌ها را نشان می‌دهد.
refused-ends-elsewhere = این حرکت از خانهٔ { $space } به { $target } می‌رسد، نه به { $named }؛ برای همین بازی‌اش نکردم.
refused-no-pirate-there = در خانهٔ { $space } دزد دریایی ندارید. دزدان شما اینجا هستند: { $yours }.
refused-already-aboard = دزدی که در قایق است جلوتر نمی‌رود. یکی را انتخاب کنید که هنوز در راه است.
refused-card-not-held = کارت { $symbol } ندارید. { $held_count ->
        [0] دستتان خالی است؛ عقب بروید تا کارت بکشید.
       *[other] این‌ها را می‌توانید بازی کنید: { $held }.
    }
refused-card-not-seen = در یک خط فقط کارت‌هایی را می‌شود بازی کرد که موقع نوشتن می‌بینید، و از آن‌ها کارت { $symbol } برای آن حرکت نمی‌ماند. اول عقب بروید، ببینید چه می‌کشید و بعد ادامه بدهید.
refused-nowhere-back = دزد خانهٔ { $space } نمی‌تواند عقب برود: پشت سرش خانه‌ای با یک یا دو نفر نیست و خانهٔ شروع هم حساب نمی‌شود.
refused-move-first = پیش از پایان نوبت باید دست‌کم یک حرکت بکنید.
refused-later-move = حرکت { $number } شدنی نیست. پس از حرکت‌های پیش از آن: { $reason }
refused-line-too-long = نوبتتان بعد از { $moves } حرکت تمام می‌شد.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

cartagena-rules-aim = شش دزد دریایی شما دارند از دژ (خانهٔ 0) فرار می‌کنند و تونلی با 36 خانه پیش رویشان است. **هر که زودتر هر شش نفر را به قایق برساند برنده است.**

    هر کس با 6 کارت شروع می‌کند. در نوبتتان باید یک حرکت بکنید، و حرکت دو جور است:
    • **جلو**، که یک کارت خرج می‌کند؛
    • **عقب**، که تنها راه کشیدن کارت است.

    ⚖️ یعنی برگهٔ قوانین چیزی نگفته و تصمیم از ماست.
    ⚖️ در هر نوبت تا سه حرکت از هر نوع می‌توانید بکنید، مگر اینکه میز عدد کمتری انتخاب کرده باشد.
    ⚖️ جاها با قرعه تعیین می‌شود و A شروع می‌کند. در هر تکهٔ شش‌خانه‌ای، هر نشان یک بار می‌آید.
cartagena-rules-forward = **جلو.** یک کارت بازی کنید و یکی از دزدانتان را انتخاب کنید. او به اولین خانهٔ **خالی** با همان نشان می‌رود. اگر چنین خانه‌ای نباشد، سوار قایق می‌شود.

    اینجا کارت پرچم، دزدِ A را از 9 یک‌راست به 23 می‌برد، چون پرچم‌های 12 و 17 پر هستند.

    روی حرکت بزنید، یا بعد از `/move` بنویسید `9 پرچم`.
cartagena-rules-back = **عقب.** یکی از دزدانتان را انتخاب کنید. او به نزدیک‌ترین خانهٔ پشت سرش برمی‌گردد که **یک یا دو** دزد در آن باشد، از هر بازیکنی. به تعداد دزدانی که آنجا بودند کارت می‌کشید. از خانه‌های خالی و خانه‌های سه‌نفره رد می‌شوید.

    اینجا دزدِ A از 8 به 6 برمی‌گردد که دو نفر در آن ایستاده‌اند، و A دو کارت می‌کشد.

    روی حرکت بزنید، یا بعد از `/move` بنویسید `عقب 8`.
    ⚖️ به خانهٔ شروع نمی‌شود برگشت. برگشتن از قایق آزاد است.
    ⚖️ کارتی را که کشیده‌اید می‌توانید در همان نوبت بازی کنید، و تعداد کارت‌های دست محدودیتی ندارد.
cartagena-rules-cards = دسته 102 کارت دارد، از هر نشان 17 تا.

    {"**"}جامائیکا:** کارت‌ها پنهان است و از دسته می‌کشید. دستتان با پیام خصوصی می‌رسد، و دکمهٔ **دست من** هم آن را فقط به خودتان نشان می‌دهد.
    {"**"}تورتوگا**، که در تصویر می‌بینید: کارت‌ها رو است و از ردیفی با 12 کارتِ رو می‌کشید، از اول ردیف.

    ⚖️ تعداد کارت‌های هر کس را همه می‌دانند.
    ⚖️ همین که ردیف تمام شود، ردیف تازه‌ای چیده می‌شود.
    ⚖️ دسته که تمام شود، کارت‌های بازی‌شده بُر می‌خورد. اگر آن هم نباشد، هر چه مانده را می‌کشید.
    ⚖️ اگر اول نوبت هیچ حرکتی نداشته باشید، یک کارت می‌کشید و نوبت می‌گذرد.
cartagena-rules-end = همین که ششمین دزد یک بازیکن به قایق برسد، بازی تمام است.

    ⚖️ رتبهٔ بقیه اول با تعداد دزدانشان در قایق تعیین می‌شود و بعد با جمع مسافتی که رفته‌اند.
    ⚖️ نوبت بعد از آخرین حرکت خودبه‌خود تمام می‌شود. اگر می‌خواهید زودتر تمام کنید، **پایان نوبت** را بزنید.

    کل نوبت در یک خط جا می‌شود. بعد از `/move` بنویسید `عقب 8، 0 کلید، پایان`.
