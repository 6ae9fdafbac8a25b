## Results, and the list of tables

leaders-heading =
    .all = **{ $game }**
    .month = **{ $game }**، { $month }
leaders-none =
    .all = **{ $game }**: هنوز بازی امتیازی انجام نشده است. بازی‌های بدون رایانه امتیازی‌اند، مگر میز دوستانه باشد.
    .month = **{ $game }**: در { $month } بازی امتیازی انجام نشده است.
leaders-row =
    .all = **{ $place }** · { $name }: **{ $rating }**، { $won } برد از { $played }
    .month = **{ $place }** · { $name }: **{ $won }** برد از { $played } بازی
leaders-own = رتبهٔ شما **{ $place }** از { $of } است.
list-awaited = {"\u2068"}{ $channel }{"\u2069"}: { $title }. **نوبت شماست.**
list-playing = {"\u2068"}{ $channel }{"\u2069"}: { $title }
list-empty = در این سرور سر هیچ میزی نیستید. با `/play` میزی باز کنید.
list-heading =
    .awaited = **نوبت شماست**
    .invited = **دعوت شده‌اید**
    .mine = **میزهای دیگر شما**
    .lobbies = **برای نشستن**
    .games = **برای تماشا**
list-table = { $channel }: { $title }{ $names_count ->
        [0] {""}
       *[other] ، با { $names }
    }
list-deadline = { $line }. پایان مهلت: { $when }
list-empty-anywhere = سر هیچ میزی نیستید. با `/play` همین‌جا با رایانه بازی کنید.
stats-heading = نتیجه‌های { $name } در اینجا
stats-none = { $name } هنوز اینجا هیچ بازی‌ای را تمام نکرده است.
stats-rated = { $game }، امتیازی: { $won } برد از { $played } بازی، امتیاز **{ $rating }**
stats-friendly = { $game }، دوستانه: { $won } برد از { $played } بازی
stats-computer = { $game }، با رایانهٔ { $level }: { $won } برد از { $played } بازی
stats-head-to-head = **رودررو**
stats-rival = با { $name }: { $ahead } بار جلو، { $level } بار برابر، { $behind } بار عقب
button-this-month = این ماه
button-all-time = از ابتدا
button-post = فرستادن در کانال
computers = رایانه
games-heading = بازی‌ها، از تازه به قدیم: { $person }
games-none = اینجا بازی تمام‌شده‌ای ندارد: { $person }
games-game = { $number }. { $game } با { $rivals }: { $place ->
        [0] بدون نتیجه
        [1] 🏆 برد
       *[other] رتبهٔ { $place } از { $players }
    }{ $change }
games-row = { $game }، { $when }
games-open = باز کردن یک بازی: پرونده، بازپخش و تاریخچه
rating-changes = امتیازها: { $changes }
rating-change = { $name } **{ $rating }** { $change }
refused-not-yours-to-see = آن بازی در کانالی بوده که شما نمی‌بینید.
refused-cannot-post-here = فرستاده نشد، چون شما یا من اجازهٔ پیام دادن در اینجا را نداریم.
command-games = بازی‌های گذشته، با پرونده و بازپخش
    .player = بازی‌های چه کسی؛ اگر خالی بماند، خودتان

## Earlier months, and champions

leaders-month = { $month ->
        [1] ژانویه
        [2] فوریه
        [3] مارس
        [4] آوریل
        [5] مه
        [6] ژوئن
        [7] ژوئیه
        [8] اوت
        [9] سپتامبر
        [10] اکتبر
        [11] نوامبر
       *[12] دسامبر
    } { $year }
button-month-champions = قهرمانان ماه
button-tournament-champions = قهرمانان مسابقه‌ها
champions-heading =
    .months = **قهرمانان ماه**: کسانی که بیشترین بازی امتیازی را برده‌اند
    .tournaments = **قهرمانان مسابقه‌ها**، از تازه به قدیم
champions-none =
    .months = هنوز هیچ ماهی قهرمان ندارد. در یک ماه بیشترین بازی امتیازی را ببرید تا اولین قهرمان باشید.
    .tournaments = هنوز اینجا مسابقه‌ای تمام نشده است. با `/tournament create` یکی راه بیندازید.
champions-of-month = 🏆 { $game }: { $names }، { $won } برد از { $played } بازی
champions-of-tournament = { $kind }، { $people } نفر، { $when }
champions-nobody = بدون قهرمان
games-in-tournament = { $game } (مسابقه)
stats-none-count = { $name } هنوز اینجا بازی‌ای ندارد که در آمار حساب شود. بازی‌های حساب‌نشده را در `/games` ببینید.
