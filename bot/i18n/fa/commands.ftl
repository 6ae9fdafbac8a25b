# This Persian translation is model-written. The English in ../en is its source.

## Slash commands and their options, each 100 characters at most

command-play = شروع یک بازی تازه
command-move = انجام یک حرکت، یا یک نوبت کامل
    .move = مثل «9 پرچم»، «عقب 8، 0 کلید، پایان» یا «A2 آبی»
command-undo = پس گرفتن آخرین حرکتتان
command-hint = گرفتن راهنمایی از رایانه، در بازی دوستانه
command-board = نمایش صفحهٔ بازی
command-hand = نمایش کارت‌ها و حرکت‌هایتان، فقط برای خودتان
command-history = دیدن حرکت‌های قبلی. بعد از پایان بازی، فایل و بازپخش و نمودارش را هم می‌گیرید
command-rules = یادگیری بازی، با تصویر و آموزش قدم‌به‌قدم
    .game = کدام بازی
command-table = میزها و بازیکن‌ها
command-table-end = تمام کردن بازی. همه باید موافق باشند، مگر اینکه مدیر باشید
command-table-replace = دادن جای یک بازیکن به نفر دیگر یا به رایانه
    .seat = کدام بازیکن عوض شود؟ پیش‌فرض: خودتان
    .newcomer = چه کسی به جایش بازی کند؟ پیش‌فرض: رایانه
command-table-list = ببینید کجا نوبت شماست و میزی برای بازی یا تماشا پیدا کنید
command-stats = آمار یک بازیکن در این سرور
    .player = آمار چه کسی؟ پیش‌فرض: خودتان
command-leaderboard = بهترین بازیکن‌های این سرور، به ترتیب ریتینگ
command-settings = زبان و تنظیمات دیگر
command-settings-me = دیدن یا تغییر تنظیمات خودتان
    .language = زبان پیام‌هایی که فقط خودتان می‌بینید
    .dms = فرستادن کارت‌هایتان در پیام خصوصی
    .pings = وقتی نوبتتان شد، منشنتان کنم؟
    .text_board = نمایش متنی صفحهٔ بازی، برای صفحه‌خوان‌ها
command-settings-server = دیدن یا تغییر تنظیمات سرور. برای تغییر، اجازهٔ مدیریت سرور (Manage Server) لازم است
    .language = زبان میزها
    .pace = مهلت هر نوبت در میزهای تازه
    .threads = چه وقت برای میز تازه ترد جدا بسازم؟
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
    .private = فقط دعوت‌شده‌ها بتوانند بازی کنند
    .players = بازی با چند بازیکن شروع شود؟ رایانه‌ها هم حساب می‌شوند
