## The welcome, and what its buttons bring

welcome = **به پورت‌ساید خوش آمدید!** من میزبان این بازی‌های رومیزی هستم: { $games_and }. هر وقت فرصت داشتید، با دوستانتان یا با رایانه بازی کنید.
welcome-more = بازی‌ها را بلد نیستید؟ **آموزش** را بزنید. راهنمای بقیهٔ کارها: { $help }
button-play = بازی
button-learn-games = آموزش
button-language = زبان
cartagena-in-short = **{ $game }**: دزدان دریایی‌تان را زودتر از همه به قایق برسانید.
lashtan-in-short = **{ $game }**: بیشترین کالا را جمع کنید و سر کشتی‌ها چانه بزنید.
button-with-computer = { $game } با رایانه
button-with-friends = { $game } با دوستان
language-which = با شما به چه زبانی حرف بزنم؟
language-chosen = از این به بعد با شما فارسی حرف می‌زنم.
button-for-server = زبان کل سرور فارسی شود

## /help

command-help = راهنمای ربات و دستورهایش
help-topic =
    .play = **شروع بازی** { $commands }
    .learn = **یادگیری و تمرین** { $commands }
    .move = **در نوبت شما** { $commands }
    .find = **پیدا کردن بازی‌هایتان** { $commands }
    .pause = **چند روز مرخصی** { $commands }
    .stop = **تسلیم شدن** { $commands }
    .compete = **رقابت** { $commands }
    .settings = **زبان، اعلان‌ها و حریم خصوصی** { $commands }
help-typing =
    .server = می‌توانید حرکتتان را تایپ کنید و در جواب صفحهٔ بازی (ریپلای) یا در پیام خصوصی برایم بفرستید.
    .dm = وسط بازی می‌توانید حرکت‌هایتان را همین‌جا بنویسید.
help-pointer = کمک می‌خواهید؟ **راهنما** را بزنید.
help-tap = کافی است این را بزنید:
button-help = راهنما
button-show-board = نمایش صفحهٔ من

## A typed move that was not played

guesses = { $guesses ->
        [1] منظورتان این بود؟
       *[other] منظورتان یکی از این‌ها بود؟
    } تا دکمه نزنید کاری نمی‌کنم.
not-played = این حرکت انجام نشد. دکمهٔ زیر را بزنید تا ببینید چه حرکت‌هایی می‌توانید بکنید.
button-all-moves = همهٔ حرکت‌های من
refused-which-pirates = کدام مهره‌ها؟ برای هر حرکت شمارهٔ خانه را بنویسید و بین حرکت‌ها ویرگول بگذارید.
