## Results, and the list of tables

leaders-heading =
    .all = **{ $game }**
    .month = **{ $game }**، { $month }
leaders-none =
    .all = **{ $game }**: هنوز هیچ بازی رسمی‌ای انجام نشده است. بازی‌هایی که رایانه در آن‌ها نیست رسمی‌اند، مگر اینکه قبل از شروع، دوستانه را انتخاب کنید.
    .month = **{ $game }**: در { $month } بازی رسمی انجام نشده است.
leaders-row =
    .all = **{ $place }** · { $name }: **{ $rating }**، { $won } برد از { $played } بازی
    .month = **{ $place }** · { $name }: **{ $won }** برد از { $played } بازی
leaders-own = بین { $of } نفر، رتبهٔ شما **{ $place }** است.
list-awaited = {"\u2068"}{ $channel }{"\u2069"}: { $title }. **نوبت شماست.**
list-playing = {"\u2068"}{ $channel }{"\u2069"}: { $title }
list-empty = در این سرور سر هیچ میزی نیستید. با `/play` میزی باز کنید.
list-heading =
    .awaited = **نوبت شماست**
    .invited = **دعوت شده‌اید**
    .mine = **میزهای دیگر شما**
    .lobbies = **میزهای منتظر بازیکن**
    .games = **برای تماشا**
list-table = { $channel }: { $title }{ $names_count ->
        [0] {""}
       *[other] ، با { $names_and }
    }
list-deadline = { $line }. پایان مهلت: { $when }
list-empty-anywhere = سر هیچ میزی نیستید. با `/play` همین‌جا با رایانه بازی کنید.
stats-heading = آمار { $name } در اینجا
stats-none = { $name } هنوز اینجا هیچ بازی‌ای را تمام نکرده است.
stats-rated = { $game }، رسمی: { $won } برد از { $played } بازی، ریتینگ **{ $rating }**
stats-friendly = { $game }، دوستانه: { $won } برد از { $played } بازی
stats-computer = { $game }، با رایانهٔ { $level }: { $won } برد از { $played } بازی
stats-head-to-head = **رودررو**
stats-rival = با { $name }: { $ahead } برد، { $level } مساوی، { $behind } باخت
button-this-month = این ماه
button-all-time = از ابتدا
button-post = فرستادن در کانال
computers = رایانه
games-heading = بازی‌های { $person }، از جدید به قدیم
games-none = { $person } هنوز اینجا بازی‌ای را تمام نکرده است.
games-game = { $number }. { $game } با { $rivals }: { $place ->
        [0] بدون نتیجه
        [1] 🏆 برد
       *[other] رتبهٔ { $place } از { $players }
    }{ $change }
games-row = { $game }، { $when }
games-open = دیدن فایل، بازپخش و تاریخچهٔ یک بازی
rating-changes = ریتینگ‌ها: { $changes }
rating-change = { $name } **{ $rating }** { $change }
refused-not-yours-to-see = آن بازی در کانالی بوده که به آن دسترسی ندارید.
refused-cannot-post-here = نتوانستم این را بفرستم، چون یا من یا شما اجازهٔ پیام دادن در اینجا را نداریم. در کانال دیگری امتحان کنید.
command-games = بازی‌های گذشته، با فایل و بازپخش
    .player = بازی‌های چه کسی؟ پیش‌فرض: خودتان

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
    .months = **قهرمانان ماه**: کسانی که بیشترین بازی رسمی را برده‌اند
    .tournaments = **قهرمانان مسابقه‌ها**، از جدید به قدیم
champions-none =
    .months = هنوز کسی قهرمان ماه نشده است. اگر در یک ماه بیشتر از همه بازی رسمی ببرید، اولین قهرمان می‌شوید.
    .tournaments = هنوز اینجا مسابقه‌ای تمام نشده است. با `/tournament create` یکی راه بیندازید.
champions-of-month = 🏆 { $game }: { $names }، { $won } برد از { $played } بازی
champions-of-tournament = { $kind }، { $people } نفر، { $when }
champions-nobody = بدون قهرمان
games-in-tournament = { $game } (مسابقه)
stats-none-count = { $name } هنوز اینجا بازی‌ای ندارد که در آمار حساب شود. بازی‌های حساب‌نشده را در `/games` ببینید.
