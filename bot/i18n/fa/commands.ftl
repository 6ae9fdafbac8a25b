# This Persian translation is model-written. The English in ../en is its source.

## Slash commands and their options, each 100 characters at most

command-play = باز کردن میز در این کانال
command-move = انجام یک حرکت، یا یک نوبت کامل
    .move = مثل «9 پرچم»، «عقب 8، 0 کلید، پایان» یا «A2 آبی»
command-undo = پس گرفتن آخرین حرکتتان
command-hint = پرسیدن یک حرکت خوب از رایانه، در بازی دوستانه
command-board = نمایش صفحهٔ بازی
command-hand = نمایش کارت‌ها و حرکت‌هایتان، فقط برای خودتان
command-history = بازی تا اینجا؛ و پس از پایان، فایل و بازپخش و نمودارش
command-rules = یادگیری بازی، با تصویر و آموزش گام‌به‌گام
    .game = کدام بازی
command-table = صندلی‌ها و میزها
command-table-end = پایان دادن به بازی، با موافقت همه یا به‌عنوان مدیر
command-table-replace = دادن یک صندلی به تازه‌وارد یا رایانه
    .seat = کدام صندلی؛ اگر خالی بماند، صندلی خودتان
    .newcomer = چه کسی بنشیند؛ اگر خالی بماند، رایانه
command-table-list = کجا نوبت شماست، و میزهایی برای نشستن یا تماشا
command-stats = نتیجه‌ها در این سرور
    .player = نتیجه‌های چه کسی؛ اگر خالی بماند، خودتان
command-leaderboard = پرامتیازترین بازیکن‌های این سرور
command-settings = زبان و تنظیمات دیگر
command-settings-me = دیدن یا تغییر تنظیمات خودتان
    .language = زبان پاسخ‌های خصوصی شما
    .dms = فرستادن کارت‌های پنهان با پیام خصوصی
    .pings = اعلان وقتی نوبت شما می‌شود
    .text_board = نمایش متنی صفحهٔ بازی، برای صفحه‌خوان‌ها
command-settings-server = دیدن یا تغییر تنظیمات سرور. تغییر، اجازهٔ مدیریت سرور (Manage Server) می‌خواهد
    .language = زبان میزها
    .pace = سرعت میزهای تازه
    .threads = میز تازه کی رشتهٔ جدا بگیرد
    .role = نقشی که وقتی میزی هم‌بازی می‌خواهد باخبر می‌شود
command-forget-me = پاک کردن هر چه دربارهٔ شما ذخیره شده است

choice-live = زنده: هر نوبت 4 دقیقه
choice-daily = روزانه: هر نوبت 24 ساعت
choice-untimed = بدون مهلت
choice-auto = مثل دیسکورد

# Options that every game's /play has.
play-options =
    .computers = چند رایانه سر میز بنشینند
    .level = چقدر خوب بازی کنند؛ پیش‌فرض: متوسط
    .pace = هر نوبت چقدر مهلت داشته باشد
    .rated = آیا نتیجه امتیازها را تغییر بدهد؛ بدون رایانه، پیش‌فرض بله است
    .invite = برای این نفر جا نگه دار و خبرش کن
    .private = فقط دعوت‌شده‌ها بتوانند بنشینند
    .players = وقتی با رایانه‌ها این تعداد بازیکن شدید، بازی شروع می‌شود
