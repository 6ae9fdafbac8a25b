# This Persian translation is model-written. The English in ../en is its source.

## Slash commands and their options, each 100 characters at most

command-play = باز کردن میز در این کانال
command-move = انجام یک حرکت، یا یک نوبت کامل
    .move = مثل «9 پرچم»، «عقب 8، 0 کلید، پایان» یا «A2 آبی»
command-undo = پس گرفتن آخرین حرکتتان
command-hint = گرفتن راهنمایی از رایانه، در بازی دوستانه
command-board = نمایش صفحهٔ بازی
command-hand = نمایش کارت‌ها و حرکت‌هایتان، فقط برای خودتان
command-history = حرکت‌های بازی تا اینجا. بعد از پایان بازی: فایل، بازپخش و نمودار
command-rules = یادگیری بازی، با تصویر و آموزش قدم‌به‌قدم
    .game = کدام بازی
command-table = صندلی‌ها و میزها
command-table-end = پایان دادن به بازی، با موافقت همه یا به‌عنوان مدیر
command-table-replace = نشاندن یک بازیکن تازه یا رایانه به جای یکی از بازیکن‌ها
    .seat = کدام صندلی؛ اگر خالی بماند، صندلی خودتان
    .newcomer = چه کسی بنشیند؛ اگر خالی بماند، رایانه
command-table-list = میزهایی که منتظر حرکت شما هستند، جای خالی دارند یا می‌شود تماشایشان کرد
command-stats = نتیجه‌ها در این سرور
    .player = نتیجه‌های چه کسی؛ اگر خالی بماند، خودتان
command-leaderboard = بهترین بازیکن‌های این سرور، به ترتیب ریتینگ
command-settings = زبان و تنظیمات دیگر
command-settings-me = دیدن یا تغییر تنظیمات خودتان
    .language = زبان پاسخ‌های خصوصی شما
    .dms = فرستادن کارت‌های پنهان با پیام خصوصی
    .pings = اعلان وقتی نوبت شما می‌شود
    .text_board = نمایش متنی صفحهٔ بازی، برای صفحه‌خوان‌ها
command-settings-server = دیدن یا تغییر تنظیمات سرور. برای تغییر، اجازهٔ مدیریت سرور (Manage Server) لازم است
    .language = زبان میزها
    .pace = سرعت میزهای تازه
    .threads = میز تازه چه وقت در رشتهٔ جدا باز شود
    .role = نقشی که برای پیدا کردن هم‌بازی منشن می‌شود
command-forget-me = پاک کردن هر چه دربارهٔ شما ذخیره شده است

choice-live = زنده: هر نوبت 4 دقیقه
choice-daily = روزانه: هر نوبت 24 ساعت
choice-untimed = بدون مهلت
choice-auto = مثل دیسکورد

# Options that every game's /play has.
play-options =
    .computers = تعداد بازیکن‌های رایانه‌ای
    .level = سطح رایانه‌ها؛ پیش‌فرض: متوسط
    .pace = مهلت هر نوبت
    .rated = بازی رسمی باشد و در ریتینگ حساب شود؟ پیش‌فرض: بله، مگر در بازی با رایانه
    .invite = دعوت از یک نفر و نگه داشتن جا برای او
    .private = فقط دعوت‌شده‌ها بتوانند بنشینند
    .players = بازی با چند بازیکن شروع شود؟ رایانه‌ها هم حساب می‌شوند
