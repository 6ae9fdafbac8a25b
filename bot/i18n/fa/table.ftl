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
button-play-hint = همین حرکت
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

board-turn = { $people_and }، نوبت شماست.
board-theirs = نوبت { $seats_and } است.
board-in-words = { $seats_and }: برای دیدن صفحهٔ متنی، { $command } را بزنید.
board-awaited = منتظر { $people_and } هستیم.
board-kind = { $rated ->
        [1] رسمی
       *[0] دوستانه
    }{ $levels_count ->
        [0] {"."}
       *[other] ، رایانه‌ها: { $levels }.
    }
board-you = شما { $letter } هستید.
board-deadline = { $awaited } پایان مهلت: {"\u2068"}{ $when }{"\u2069"}
board-thinking = { $seats_and } { $seats_count ->
        [1] دارد فکر می‌کند
       *[other] دارند فکر می‌کنند
    }…
board-paused = کسی سر میز نیست و بازی متوقف شده است. اگر کسی برنگردد، {"\u2068"}{ $when }{"\u2069"} میز را می‌بندم.
table-where = { $title } در برابر { $rivals }، سر میز { $link }
hand-your-turn = { $seat }، **نوبت شماست**.
hand-their-turn = شما { $seat } هستید. { $others_count ->
        [1] نوبت { $others } است.
       *[other] نوبت بازیکن دیگری است.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = یک بازی را انتخاب کنید
refused-question-is-spent = این سؤال دیگر معتبر نیست، پس کاری نکردم. حرکت یا دستورتان را دوباره بفرستید.
refused-game-moved-on = در این فاصله وضع بازی عوض شد، پس کاری نکردم. صفحهٔ بازی را ببینید و دوباره امتحان کنید.
which-table = چند بازی در جریان دارید. منظورتان کدام است؟
panel-renewed = آن دکمه قدیمی بود، پس کاری نکردم. این هم صفحهٔ فعلی بازی.
hint = راهنمایی: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** شروع شد. ترتیب نوبت‌ها با قرعه تعیین شد.
notice-rematch = یک دست دیگر **{ $title }** شروع شد.
notice-reminded = { $seat }، نصف مهلتتان گذشته است.
notice-late = مهلت { $seat } تمام شد. این نوبت را رایانه به جایش بازی می‌کند.
notice-silent = مهلت { $seat } تمام شد. او در معامله‌های باقی‌مانده شرکت نمی‌کند.
notice-away = { $seat } سه نوبت پشت سر هم بازی نکرد. تا برگردد، رایانه به جایش بازی می‌کند.
notice-back = { $seat } برگشت.
notice-undid = { $seat } حرکتش را پس گرفت.
notice-resumed = مدتی ارتباطم قطع بود. از وقت کسی کم نشد. ادامه بدهید!
notice-undid-this = { $seat } این حرکت را پس گرفت: { $move }
notice-undid-offer = { $seat } آخرین جوابش را در مزایده پس گرفت. پیشنهادهای فعلی را در صفحهٔ بازی ببینید.
notice-hinted = { $seat } راهنمایی گرفت.
welcome-back = خوش برگشتید! از حالا دوباره خودتان بازی می‌کنید.

## Looking things up

history-heading = **{ $title }**: تاریخچه، صفحهٔ { $page } از { $pages }
history-empty = هنوز کسی حرکتی نکرده است.
record-caption = این هم فایل بازی. با `portside replay` می‌توانید بازی را دوباره ببینید.
replay-coming = دارم بازپخش را آماده می‌کنم…
replay-caption = کل بازی، از اول تا آخر.
rules-which = دوست دارید کدام بازی را یاد بگیرید؟
rules-heading = **{ $game }**: قوانین، صفحهٔ { $page } از { $pages }
lesson-heading = **{ $game }**: آموزش، مرحلهٔ { $step } از { $steps }. شما بازیکن A هستید.
lesson-finished = همه‌اش همین بود! یک دست با رایانه بازی کنید، یا با { $command } برای دوستانتان میزی باز کنید.

## Settings and privacy

settings-me = تنظیمات شما در همهٔ سرورها:
    زبان: **{ $language }**
    فرستادن کارت‌ها در پیام خصوصی: **{ $dms ->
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
    مهلت پیش‌فرض: **{ $pace }**
    هر کس می‌تواند زبان خودش را با `/settings me` انتخاب کند.
forget-confirm =
    با این کار شناسه، نام، تنظیمات و نتیجه‌های شما در همهٔ سرورها برای همیشه پاک می‌شود. در همهٔ بازی‌های نیمه‌تمامتان هم تسلیم می‌شوید. پیام‌های قبلی در دیسکورد پاک نمی‌شوند.
    اطلاعاتتان حدود یک هفته در نسخه‌های پشتیبان روزانه می‌ماند، تا وقتی که 7 نسخهٔ تازه جایشان را بگیرد. نسخه‌ای که قبل از به‌روزرسانی ربات گرفته شده تا 30 روز می‌ماند. دربارهٔ نسخه‌های دیگر از صاحب ربات بپرسید.
forget-done = اطلاعات شما پاک شد.
forget-kept = چیزی پاک نشد.

## When something is wrong

dms-closed = نمی‌توانم کارت‌هایتان را در پیام خصوصی بفرستم. دکمهٔ **دست من** یا `/hand` را بزنید. کارت‌ها را فقط خودتان می‌بینید.
cannot-attach = اینجا اجازهٔ پیوست فایل (Attach Files) ندارم، پس صفحهٔ بازی را متنی نشان می‌دهم.
cannot-post = ذخیره شد، اما نمی‌توانم در کانال این میز پیام بدهم. از یکی از مدیران بخواهید آنجا اجازهٔ دیدن کانال (View Channel) و فرستادن پیام (Send Messages) را به من بدهد. با `/hand` همچنان بازی را می‌بینید.
too-slow = نتوانستم فرم را به‌موقع باز کنم. لطفاً دکمه را دوباره بزنید.
storage-trouble = الان به اطلاعات بازی‌ها دسترسی ندارم. شاید فضای دیسکم پر شده باشد. وضع بازی را با `/board` ببینید.
unexpected = خطایی پیش آمد. ثبتش کردم تا صاحب ربات بررسی کند. وضع بازی را با `/board` ببینید.

refused-game-over = این بازی تمام شده است. با `/board` آخرین میز را ببینید، یا با `/play` میز تازه‌ای باز کنید.
refused-not-your-turn = نوبت شما نیست. منتظر { $waiting_and } هستیم.
refused-whole-line = { $why } هیچ‌کدام از حرکت‌های این پیام انجام نشد.
refused-no-table = اینجا بازی‌ای در جریان نیست. با `/play` میزی باز کنید.
refused-table-unreadable = نمی‌توانم این بازی را باز کنم. چیزی پاک نشده و وقتی صاحب ربات مشکل را حل کند، می‌توانید ادامه بدهید. فعلاً با `/play` میز تازه‌ای باز کنید.
refused-not-saved = این کار انجام نشد، چون نتوانستم ذخیره‌اش کنم. شاید فضای دیسکم پر شده باشد. لطفاً کمی بعد دوباره امتحان کنید.
refused-stale = این دکمه مال یک صفحهٔ قدیمی است. از آخرین صفحهٔ بازی استفاده کنید یا `/board` را بزنید.
refused-not-started = بازی هنوز شروع نشده است. `/board` را بزنید تا میز را ببینید، بعد دکمهٔ «شروع» را بزنید.
refused-not-seated = شما سر این میز نیستید. اگر بازی شروع نشده، «من هم هستم» را بزنید. اگر شروع شده، فقط می‌توانید تماشا کنید.
refused-already-so = این کار قبلاً انجام شده است.
refused-nothing-to-undo = حرکتی ندارید که پس بگیرید.
refused-others-have-acted = بعد از شما کس دیگری بازی کرده و دیگر نمی‌شود حرکتتان را پس گرفت.
refused-already-done = دیسکورد خطا داد، اما دستور قبلی‌تان انجام شد. صفحهٔ بازی را ببینید. اگر می‌خواهید تکرار شود، دوباره بفرستید.
refused-no-hints-when-rated = در بازی رسمی نمی‌شود راهنمایی گرفت. اگر راهنمایی می‌خواهید، دفعهٔ بعد دوستانه بازی کنید.
refused-too-late-to-undo = مهلت آن نوبت تمام شده و دیگر نمی‌شود حرکت را پس گرفت.
refused-deal-was-made = معامله انجام شده و دیگر نمی‌شود آن را پس گرفت.
refused-hidden-card-seen = بعد از دیدن کارت تازه نمی‌شود حرکت را پس گرفت.
refused-no-such-seat = بازیکن «{ $letter }» نداریم. یکی از حرف‌های A تا { $last } را انتخاب کنید.
refused-servers-only = این دستور فقط در سرور کار می‌کند. آن را در کانال یک سرور بزنید.
refused-managers-only = برای تغییر این تنظیمات باید اجازهٔ مدیریت سرور (Manage Server) داشته باشید. از یکی از مدیران کمک بگیرید.
refused-still-running = بازی هنوز تمام نشده است. بعد از پایان بازی دوباره امتحان کنید.
refused-cannot-attach = اینجا اجازهٔ پیوست فایل (Attach Files) ندارم. از یکی از مدیران بخواهید این اجازه را به من بدهد.
refused-too-fast = دستورهای زیادی پشت سر هم فرستاده‌اید. لطفاً چند ثانیه صبر کنید.
refused-too-busy = الان سرم خیلی شلوغ است و به این کار نرسیدم. لطفاً کمی بعد دوباره امتحان کنید.
refused-text-too-long = متن خیلی طولانی است. حداکثر { $limit } حرف بنویسید.

## Records, on the command line

refused-not-an-action = «{ $text }» حرکت درستی نیست. اول بازیکن و بعد حرکت را بنویسید، مثل `A forward 9 flag`.
refused-broken-record = این فایل بازی ایراد دارد. جزئیات فنی (به انگلیسی): { $cause }
refused-record-too-large = حجم فایل بازی نباید بیشتر از { $megabytes } مگابایت باشد.
refused-illegal-action = حرکت شمارهٔ { $number }، «{ $text }»، ممکن نیست. { $why }
