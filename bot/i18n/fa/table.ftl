# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures. \u2068 and \u2069 enclose what Discord fills in, such as
# a time or a channel's name, so that it keeps its own direction.

## The language itself

language = فارسی
# ltr or rtl
direction = rtl
list-separator = {"، "}

## Words used everywhere

done = انجام شد.
computer = رایانه ({ $level })
computer-name =
    .a = ارژنگ 🤖
    .b = بادبان 🤖
    .c = سکان 🤖
    .d = دلفین 🤖
    .e = عرشه 🤖
a-computer = رایانه
forgotten = بازیکن سابق
# Discord has no Persian, so the name to look for in its settings follows in brackets.

## Buttons

button-learn = آموزش بازی
button-rematch = یک دست دیگر
button-hint = راهنمایی
button-undo = پس گرفتن
button-more = بیشتر
button-refresh = تازه‌سازی
button-back = برگشتم
button-claim = اعلام برد
button-play-here = بازی از همین‌جا
button-play-hint = همین را بازی کن
button-rules = قوانین
button-history = تاریخچه
button-text = صفحهٔ متنی
button-end-game = پایان بازی
button-record = فایل بازی
button-replay = بازپخش
button-chart = نمودار
button-first = اول
button-previous = قبلی
button-next = بعدی
button-lesson = یادگیری با بازی
button-solo = بازی با رایانه
button-try-again = دوباره
button-forget = اطلاعاتم پاک شود
button-keep = بماند

## The board

board-turn = { $people }، نوبت شماست.
board-theirs = نوبت { $seats } است.
board-in-words = { $seats }: برای خواندن صفحه به صورت متن، { $command } را بنویسید.
board-awaited = منتظر { $people } هستیم.
board-kind = { $rated ->
        [1] امتیازی
       *[0] دوستانه
    }{ $levels_count ->
        [0] {"."}
       *[other] ، رایانه‌ها: { $levels }.
    }
board-you = شما { $letter } هستید.
board-deadline = { $awaited } پایان مهلت: {"\u2068"}{ $when }{"\u2069"}
board-thinking = { $seats } { $seats_count ->
        [1] دارد فکر می‌کند
       *[other] دارند فکر می‌کنند
    }…
board-paused = کسی سر میز نیست و بازی متوقف شده است. اگر کسی برنگردد، بسته می‌شود: {"\u2068"}{ $when }{"\u2069"}
table-where = { $title } در برابر { $rivals }، سر میز { $link }
hand-your-turn = { $seat }، **نوبت شماست**.
hand-their-turn = شما { $seat } هستید. { $others_count ->
        [1] نوبت { $others } است.
       *[other] نوبت بازیکن دیگری است.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = یک بازی را انتخاب کنید
refused-question-is-spent = این سؤال بسته شده و کاری انجام نشد. حرکت یا دستورتان را دوباره بفرستید.
refused-game-moved-on = آن بازی در این فاصله جلو رفته و کاری انجام نشد. صفحهٔ بازی را ببینید و دوباره بفرستید.
which-table = شما در چند بازی هستید. منظورتان کدام است؟
panel-renewed = آن گزینه قدیمی شده بود و چیزی تغییر نکرد. وضع فعلی بازی این است.
hint = راهنمایی: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** شروع شد. جای بازیکن‌ها با قرعه تعیین شد.
notice-rematch = یک دست دیگر **{ $title }** شروع شد.
notice-reminded = یادآوری به { $seat }: نیمی از مهلت گذشته است.
notice-late = مهلت { $seat } تمام شد. این یک بار رایانه به جایش بازی می‌کند.
notice-silent = مهلت { $seat } تمام شد و از باقی معامله‌ها می‌گذرد. برای بازیکن غایب هیچ قراردادی بسته نمی‌شود.
notice-away = { $seat } سه نوبت پشت سر هم بازی نکرد. تا برگردد، رایانه به جایش بازی می‌کند.
notice-back = { $seat } برگشت.
notice-undid = { $seat } حرکتش را پس گرفت.
notice-resumed = مدتی به این میز دسترسی نداشتم. زمان متوقف بود و بازی ادامه دارد.
notice-undid-this = { $seat } این را پس گرفت: { $move }
notice-undid-offer = { $seat } آخرین حرفش را در مزایده پس گرفت. شرایط فعلی روی صفحهٔ بازی است.
notice-hinted = { $seat } راهنمایی گرفت.
welcome-back = خوش برگشتید! صندلی دوباره مال شماست.

## Looking things up

history-heading = **{ $title }**: تاریخچه، صفحهٔ { $page } از { $pages }
history-empty = هنوز کسی حرکتی نکرده است.
record-caption = فایل این بازی. با `portside replay` می‌شود دوباره پخشش کرد.
replay-coming = دارم بازپخش را آماده می‌کنم…
replay-caption = این بازی، از حرکت اول تا آخر.
rules-which = دوست دارید کدام بازی را یاد بگیرید؟
rules-heading = **{ $game }**: قوانین، صفحهٔ { $page } از { $pages }
lesson-heading = **{ $game }**: آموزش، گام { $step } از { $steps }. شما بازیکن A هستید.
lesson-finished = همه‌اش همین بود! یک دست با رایانه بازی کنید، یا با { $command } برای دوستانتان میزی باز کنید.

## Settings and privacy

settings-me = تنظیمات شما در همهٔ سرورها:
    زبان: **{ $language }**
    فرستادن کارت‌های پنهان با پیام خصوصی: **{ $dms ->
        [0] خاموش
       *[1] روشن
    }**
    اعلان نوبت: **{ $pings ->
        [0] خاموش
       *[1] روشن
    }**
    صفحهٔ متنی: **{ $text_board ->
        [0] خاموش
       *[1] روشن
    }**
settings-server = تنظیمات این سرور:
    زبان میزها: **{ $language }**
    سرعت پیش‌فرض: **{ $pace }**
    هر کس زبان پاسخ‌های خصوصی خودش را با `/settings me` انتخاب می‌کند.
forget-confirm =
    با این کار شناسه، نام، تنظیمات و نتیجه‌های شما در همهٔ سرورها برای همیشه پاک می‌شود. در همهٔ بازی‌های نیمه‌تمامتان تسلیم می‌شوید. پیام‌هایی که پیش‌تر در دیسکورد فرستاده شده‌اند می‌مانند.
    اطلاعات شما در پشتیبان‌های روزانه می‌ماند تا 7 پشتیبان تازه گرفته شود، یعنی حدود یک هفته. در پشتیبانِ پیش از به‌روزرسانی تا 30 روز می‌ماند. دربارهٔ نسخه‌های دیگر از میزبان بپرسید.
forget-done = اطلاعات شما پاک شد.
forget-kept = چیزی پاک نشد.

## When something is wrong

dms-closed = نمی‌توانم به شما پیام خصوصی بدهم، پس کارت‌هایتان از آن راه نمی‌رسد. دکمهٔ **دست من** زیر صفحهٔ بازی، یا `/hand`، آن‌ها را فقط به خودتان نشان می‌دهد.
cannot-attach = اینجا اجازهٔ پیوست فایل (Attach Files) ندارم، پس صفحهٔ بازی را متنی نشان می‌دهم.
cannot-post = ذخیره شد، اما نمی‌توانم در کانال این میز پیام بدهم. از یکی از مدیران بخواهید آنجا اجازهٔ دیدن کانال (View Channel) و فرستادن پیام (Send Messages) را به من بدهد. با `/hand` همچنان بازی را می‌بینید.
too-slow = در باز کردن فرم دیر جنبیدم. لطفاً دکمه را دوباره بزنید.
storage-trouble = الان به اطلاعاتم دسترسی ندارم؛ شاید دیسک میزبان پر شده باشد. `/board` وضع بازی را نشان می‌دهد.
unexpected = مشکلی برایم پیش آمد و آن را برای میزبان ثبت کردم. `/board` وضع بازی را نشان می‌دهد.

refused-game-over = آن بازی تمام شده است. `/board` تازه‌ترین میز اینجا را نشان می‌دهد و `/play` میز دیگری باز می‌کند.
refused-not-your-turn = نوبت شما نیست. منتظر { $waiting } هستیم.
refused-whole-line = { $why } هیچ‌کدام از حرکت‌های آن خط انجام نشد.
refused-no-table = اینجا بازی‌ای در جریان نیست. با `/play` میزی باز کنید.
refused-table-unreadable = نمی‌توانم اطلاعات این میز را بخوانم. دست‌نخورده می‌ماند و وقتی میزبان مشکل را رفع کند برمی‌گردد. تا آن وقت با `/play` میز تازه‌ای باز کنید.
refused-not-saved = نتوانستم ذخیره‌اش کنم، پس انجام نشد. شاید دیسک میزبان پر شده باشد. لطفاً کمی بعد دوباره امتحان کنید.
refused-stale = این گزینه قدیمی شده و چیزی تغییر نکرد. از تازه‌ترین صفحهٔ بازی یا `/board` استفاده کنید.
refused-not-started = بازی هنوز شروع نشده است. هر که سر میز است می‌تواند «شروع» را بزند؛ `/board` میز را دوباره نشان می‌دهد.
refused-not-seated = شما سر این میز نیستید. اگر بازی شروع نشده، با دکمهٔ «من هم هستم» بنشینید؛ اگر شروع شده، فقط می‌توانید تماشا کنید.
refused-already-so = از قبل همین‌طور بود. چیزی تغییر نکرد.
refused-nothing-to-undo = حرکتی ندارید که پس بگیرید.
refused-others-have-acted = بعد از شما کس دیگری بازی کرده، پس حرکتتان سر جایش می‌ماند.
refused-already-done = این را همین الان فرستادید و با اینکه دیسکورد خطا داد، انجام شد. صفحهٔ بازی را ببینید و اگر باز هم می‌خواهید، دوباره بفرستید.
refused-no-hints-when-rated = بازی امتیازی راهنمایی ندارد. برای راهنمایی، میز را دوستانه باز کنید.
refused-too-late-to-undo = برای پس گرفتن دیر شده است: وقت آن نوبت تمام شده.
refused-deal-was-made = این را نمی‌شود پس گرفت، چون معامله‌ای بسته شده است.
refused-hidden-card-seen = این را نمی‌شود پس گرفت، چون کارت پنهانی رو شده است.
refused-no-such-seat = صندلی «{ $letter }» نداریم. صندلی‌ها از A تا { $last } هستند.
refused-servers-only = این فرمان فقط در کانال‌های سرور کار می‌کند.
refused-managers-only = برای تغییر تنظیمات سرور باید آنجا اجازهٔ مدیریت سرور (Manage Server) داشته باشید.
refused-still-running = این بماند برای بعد از پایان بازی.
refused-cannot-attach = اینجا اجازهٔ پیوست فایل (Attach Files) ندارم. مدیران سرور می‌توانند آن را بدهند.
refused-too-fast = دستورها خیلی پشت سر هم آمد. لطفاً چند ثانیه صبر کنید.
refused-too-busy = ربات الان خیلی شلوغ است و کاری انجام نشد. لطفاً کمی بعد دوباره امتحان کنید.
refused-text-too-long = این خیلی طولانی است: حداکثر { $limit } حرف بنویسید.

## Records, on the command line

refused-not-an-action = «{ $text }» حرکت نیست. اول حرف صندلی و بعد حرکت را به شیوهٔ فایل بازی بنویسید، مثل `A forward 9 flag`.
refused-broken-record = این فایل بازی قابل پخش نیست: { $cause }
refused-record-too-large = فایل بازی حداکثر می‌تواند { $megabytes } مگابایت باشد.
refused-illegal-action = حرکت شمارهٔ { $number }، «{ $text }»، شدنی نیست. { $why }
