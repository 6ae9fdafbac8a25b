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
a-computer = رایانه
forgotten = بازیکن سابق
level-easy = آسان
level-normal = متوسط
level-hard = سخت
# Discord has no Persian, so the name to look for in its settings follows in brackets.
permission =
    .view_channel = دیدن کانال (View Channel)
    .send_messages = فرستادن پیام (Send Messages)
    .send_messages_in_threads = فرستادن پیام در رشته‌ها (Send Messages in Threads)
    .attach_files = پیوست فایل (Attach Files)

## Buttons

button-join = من هم هستم
button-leave = خروج
button-add-computer = افزودن رایانه
button-remove-computer = حذف رایانه
button-start = شروع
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
button-agree = موافقم
button-agree-to-end = موافقم تمام شود
button-rules = قوانین
button-history = تاریخچه
button-text = صفحهٔ متنی
button-leave-game = ترک بازی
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

## The lobby

lobby-seated = دور میز: { $names }
lobby-seats = برای { $least } تا { $most } نفر. هر که سر میز است می‌تواند «شروع» را بزند.
lobby-pace-live = بازی زنده: یادآوری پس از 2 دقیقه، پایان مهلت پس از 4 دقیقه.
lobby-pace-daily = بازی روزانه: یادآوری پس از 12 ساعت، پایان مهلت پس از 24 ساعت.
lobby-pace-untimed = بدون مهلت: هر قدر دوست دارید فکر کنید.
lobby-closes = اگر بازی شروع نشود، این میز بسته می‌شود: {"\u2068"}{ $when }{"\u2069"}
lobby-closed = { $expired ->
        [expired] میز { $title } زیاد منتظر ماند و بسته شد.
       *[other] میز { $title } بسته شد.
    } با `/play` میز تازه‌ای باز کنید.

## The board

board-turn = { $people }، نوبت شماست.
board-awaited = منتظر { $people } هستیم.
board-players = بازیکن‌ها: { $seats }
board-you = شما { $letter } هستید.
board-deadline = { $awaited } پایان مهلت: {"\u2068"}{ $when }{"\u2069"}
board-thinking = { $seats } { $seats_count ->
        [1] دارد فکر می‌کند
       *[other] دارند فکر می‌کنند
    }…
board-holding = اگر کسی حرفی نزند، رایانه‌ها معامله‌هایشان را قطعی می‌کنند: {"\u2068"}{ $when }{"\u2069"}
board-paused = کسی سر میز نیست و بازی متوقف شده است. اگر کسی برنگردد، بسته می‌شود: {"\u2068"}{ $when }{"\u2069"}
hand-heading = میز { $link } برای بازی { $title }
    شما { $seat } هستید.
hand-over = این بازی تمام شده است.
hint = راهنمایی: **{ $move }**
more = اگر بازی را ترک کنید، رایانه جایتان می‌نشیند و نفر آخر حساب می‌شوید. پایان دادن به بازی موافقت همه یا تصمیم یکی از مدیران را می‌خواهد.

## Things that happen at a table

notice-began = **{ $title }** شروع شد. جای بازیکن‌ها با قرعه تعیین شد.
notice-reminded = یادآوری به { $seat }: نیمی از مهلت گذشته است.
notice-late = مهلت { $seat } تمام شد. این یک بار رایانه به جایش بازی می‌کند.
notice-silent = مهلت { $seat } تمام شد و از باقی معامله‌ها می‌گذرد. برای بازیکن غایب هیچ قراردادی بسته نمی‌شود.
notice-away = { $seat } سه نوبت پشت سر هم بازی نکرد. تا برگردد، رایانه به جایش بازی می‌کند.
notice-back = { $seat } برگشت.
notice-left = { $name } از صندلی { $letter } رفت و رایانه جایش را گرفت.
notice-replaced = از حالا { $seat } روی صندلی { $letter } می‌نشیند.
notice-undid = { $seat } حرکتش را پس گرفت.
notice-undid-offer = { $seat } آخرین حرفش را در مزایده پس گرفت. شرایط فعلی روی صفحهٔ بازی است.
notice-hinted = { $seat } راهنمایی گرفت، پس این بازی در رده‌بندی حساب نمی‌شود.
notice-end-asked = { $seat } می‌خواهد بازی بدون نتیجه تمام شود. در انتظار موافقت: { $others }.
notice-swap-asked = پیشنهاد شده {"\u2068"}{ $newcomer }{"\u2069"} به جای { $seat } بنشیند. در انتظار موافقت: { $needs }.
swap-noted = ثبت شد. در انتظار موافقت: { $needs }.
welcome-back = خوش برگشتید! صندلی دوباره مال شماست.

## The end

closing-played = 🏆 { $winners } { $winners_count ->
        [1] برنده شد!
       *[other] با هم برنده شدند!
    }
closing-claimed = 🏆 بقیه بازی را ترک کردند و { $winners } برنده شد.
closing-agreed = بازیکن‌ها بازی را بدون نتیجه تمام کردند. وضع بازی این بود:
closing-moderator = یکی از مدیران بازی را بدون نتیجه تمام کرد. وضع بازی این بود:
closing-deserted = همه رفتند و بازی تمام شد. وضع بازی این بود:
closing-expired = 14 روز کسی بازی نکرد و میز بسته شد. وضع بازی این بود:
closing-gone = کانال این بازی از دسترس خارج شد و میز بسته شد. وضع بازی این بود:
closing-place = رتبهٔ { $place }: { $seat }، { $result }
closing-leavers = رتبهٔ آخر، به‌خاطر ترک بازی: { $names }

## Looking things up

history-heading = **{ $title }**: تاریخچه، صفحهٔ { $page } از { $pages }
history-former = پیش‌تر در صندلی { $letter }: { $name }
history-empty = هنوز کسی حرکتی نکرده است.
record-caption = فایل این بازی. با `portside replay` می‌شود دوباره پخشش کرد.
replay-coming = دارم بازپخش را آماده می‌کنم…
replay-caption = این بازی، از حرکت اول تا آخر.
list-awaited = {"\u2068"}{ $channel }{"\u2069"}: { $title }. **نوبت شماست.**
list-playing = {"\u2068"}{ $channel }{"\u2069"}: { $title }
list-lobby = {"\u2068"}{ $channel }{"\u2069"}: { $title }، هنوز شروع نشده
list-empty = در این سرور سر هیچ میزی نیستید. با `/play` میزی باز کنید.
rules-which = دوست دارید کدام بازی را یاد بگیرید؟
rules-heading = **{ $game }**: قوانین، صفحهٔ { $page } از { $pages }
lesson-heading = **{ $game }**: آموزش، گام { $step } از { $steps }. شما بازیکن A هستید.
lesson-finished = همه‌اش همین بود! یک دست با رایانه بازی کنید، یا با { $command } برای دوستانتان میزی باز کنید.
stats-heading = نتیجه‌های **{ $name }** در این سرور
stats-none = **{ $name }** هنوز در این سرور هیچ بازی‌ای را تمام نکرده است.
stats-rated = { $game }، امتیازی: { $won } برد از { $played } بازی، امتیاز **{ $rating }**
stats-friendly = { $game }، دوستانه: { $won } برد از { $played } بازی
stats-computer = { $game }، با رایانهٔ سطح { $level }: { $won } برد از { $played } بازی
leaders-heading = **{ $game }**
leaders-none = **{ $game }**: هنوز بازی امتیازی انجام نشده است. بازی‌های بدون رایانه و بدون راهنمایی امتیاز دارند.
leaders-row = { $place }. { $name }: **{ $rating }**، { $won } برد از { $played } بازی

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
forget-confirm = با این کار شناسه، نام، تنظیمات و نتیجه‌های شما در همهٔ سرورها برای همیشه پاک می‌شود. در بازی‌های نیمه‌تمام، رایانه جایتان می‌نشیند. پیام‌هایی که پیش‌تر در دیسکورد فرستاده شده‌اند می‌مانند.
forget-done = اطلاعات شما پاک شد.
forget-kept = چیزی پاک نشد.

## When something is wrong

dms-closed = نمی‌توانم به شما پیام خصوصی بدهم، پس کارت‌هایتان از آن راه نمی‌رسد. دکمهٔ **دست من** زیر صفحهٔ بازی، یا `/hand`، آن‌ها را فقط به خودتان نشان می‌دهد.
cannot-attach = اینجا اجازهٔ پیوست فایل (Attach Files) ندارم، پس صفحهٔ بازی را متنی نشان می‌دهم.
cannot-post = ذخیره شد، اما نمی‌توانم در کانال این میز پیام بدهم. از یکی از مدیران بخواهید آنجا اجازهٔ دیدن کانال (View Channel) و فرستادن پیام (Send Messages) را به من بدهد. با `/hand` همچنان بازی را می‌بینید.
too-slow = در باز کردن فرم دیر جنبیدم. لطفاً دکمه را دوباره بزنید.
storage-trouble = الان به اطلاعاتم دسترسی ندارم؛ شاید دیسک میزبان پر شده باشد. `/board` وضع بازی را نشان می‌دهد.
unexpected = مشکلی برایم پیش آمد و آن را برای میزبان ثبت کردم. `/board` وضع بازی را نشان می‌دهد.

refused-game-over = آن بازی تمام شده است. با `/play` بازی تازه‌ای شروع کنید.
refused-not-your-turn = نوبت شما نیست. منتظر { $waiting } هستیم.
refused-whole-line = { $why } هیچ‌کدام از حرکت‌های آن خط انجام نشد.
refused-no-table = اینجا بازی‌ای در جریان نیست. با `/play` میزی باز کنید.
refused-which-table = نمی‌دانم منظورتان کدام بازی است. دکمهٔ زیر کارت‌های همان بازی را بزنید، یا به کانالش بروید.
refused-channel-busy = در این کانال یک میز باز است که با `/board` آن را می‌بینید. می‌توانید در کانال یا رشتهٔ دیگری بازی کنید، یا این میز را با `/table end` ببندید.
refused-too-many-tables = این سرور { $limit } میز باز دارد و بیشتر از این نمی‌شود. اول باید یکی تمام شود.
refused-table-unreadable = نمی‌توانم اطلاعات این میز را بخوانم؛ کنارش گذاشتم تا میزبان بررسی کند. با `/play` میز تازه‌ای باز کنید.
refused-not-saved = نتوانستم ذخیره‌اش کنم، پس انجام نشد. شاید دیسک میزبان پر شده باشد. لطفاً کمی بعد دوباره امتحان کنید.
refused-stale = این گزینه قدیمی شده و چیزی تغییر نکرد. از تازه‌ترین صفحهٔ بازی یا `/board` استفاده کنید.
refused-not-started = بازی هنوز شروع نشده است. هر که سر میز است می‌تواند «شروع» را بزند؛ `/board` میز را دوباره نشان می‌دهد.
refused-already-started = این بازی شروع شده است. با `/table replace` می‌شود به تازه‌وارد جا داد.
refused-not-seated = شما سر این میز نیستید؛ می‌توانید تماشا کنید، اما نمی‌توانید بازی کنید.
refused-already-seated = شما همین حالا سر این میز نشسته‌اید.
refused-newcomer-seated = او همین حالا سر این میز نشسته است.
refused-sat-elsewhere = او پیش‌تر اینجا در جای { $seat } بازی کرده و فقط می‌تواند به همان صندلی برگردد.
refused-table-full = هر { $seats } صندلی پر است.
refused-too-few-players = این بازی دست‌کم { $least } بازیکن می‌خواهد. صبر کنید کسی بیاید، یا رایانه اضافه کنید.
refused-already-so = از قبل همین‌طور بود. چیزی تغییر نکرد.
refused-nothing-to-undo = حرکتی ندارید که پس بگیرید.
refused-others-have-acted = بعد از شما کس دیگری بازی کرده، پس حرکتتان سر جایش می‌ماند.
refused-cannot-undo = این را نمی‌شود پس گرفت: بعد از آن کارت پنهانی رو شده یا معامله‌ای بسته شده است.
refused-no-such-seat = صندلی «{ $letter }» نداریم. صندلی‌ها از A تا { $last } هستند.
refused-bots-cannot-play = ربات‌های دیگر نمی‌توانند سر میز بنشینند. اگر کسی را انتخاب نکنید، یکی از رایانه‌های خودم می‌نشیند.
refused-missing-permissions = بدون این اجازه‌ها نمی‌توانم اینجا میزی باز کنم: { $names }. مدیران سرور می‌توانند آن‌ها را بدهند.
refused-servers-only = میز در کانالِ یک سرور باز می‌شود. `/play` را آنجا بزنید.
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

## The demo

demo-welcome = **به پورت‌ساید خوش آمدید!** برای بازی با رایانه یکی از دکمه‌ها را بزنید، یا آن پایین `/play` را بنویسید تا میزی باز شود.
    برای بازی به جای هر دو طرف، بازیکن را از «Viewing as» عوض کنید. این صفحه پیام خصوصی نشان نمی‌دهد، پس کارت‌های پنهان را با **دست من** ببینید.
demo-play = { $game } با رایانه
