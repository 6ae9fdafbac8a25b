## Following a tournament: rounds and pairings

round-name = { $kind ->
        [final] فینال
        [semi-final] نیمه‌نهایی
        [quarter-final] یک‌چهارم نهایی
       *[numbered] دور { $round }
    }
tournament-thread = { $round }: { $names }
tournament-still-to-open = { $tables } میز در صف است. زمان تقریبی باز شدن آخرین میز: { $when }
button-tournament-games = همهٔ بازی‌ها
pairings-more = …و { $count } بازی دیگر. «همهٔ بازی‌ها» را بزنید.
pairing-versus = { $one } در برابر { $other }
pairing-score = { $one } **{ $first } – { $second }** { $other }
pairing-watch = تماشا
pairing-leg =
    .second = بازی برگشت
    .decider = بازی سرنوشت‌ساز
pairing-unplayed = 🚫 { $line } · برگزار نشد
pairing-cut-off = 🚫 { $line } · ناتمام ماند
pairing-through = **{ $name }** { $how ->
        [lot] با قرعه صعود کرد
        [withdrawal] با انصراف حریف صعود کرد
       *[points] صعود کرد
    }
pairing-wins = **{ $name }** { $how ->
        [lot] با قرعه برنده شد
        [withdrawal] با انصراف حریف برنده شد
       *[points] برنده شد
    }
pairing-nobody = همه کنار رفتند، پس کسی صعود نمی‌کند.
pairing-byes =
    .point = ⏭️ استراحت، با 1 امتیاز: { $who }
    .knockout = ⏭️ صعود بدون بازی، با قرعه: { $who }

## A knockout's bracket

bracket-now = مرحلهٔ فعلی: { $round }، با { $people } بازیکن
bracket-either = برندهٔ { $one } و { $other }
bracket-winners = ▫️ برنده‌ها اینجا با هم بازی می‌کنند.
bracket-drawn-again = یک نفر انصراف داده است، پس برای دور بعد دوباره قرعه‌کشی می‌کنم.

## The standings

standings-heading = **جدول**
standings-annulled = – · { $name }: پیش از انجام نصف بازی‌هایش انصراف داد، پس هیچ‌کدام حساب نمی‌شود
standings-progress =
    .won = قهرمان
    .in = هنوز در مسابقه
    .out = حذف در { $kind ->
        [final] فینال
        [semi-final] نیمه‌نهایی
        [quarter-final] یک‌چهارم نهایی
       *[numbered] دور { $round }
    }
tournament-points = { $points } امتیاز
tie-break =
    .opponents = حریف‌هایش جمعاً { $points } دارند
    .ahead = { $games } برد بیشتر در بازی‌های رودررو
    .behind = { $games } برد کمتر در بازی‌های رودررو
    .level = مساوی در بازی‌های رودررو
    .wins = { $wins } برد

## What a finished game means

outcome-total = { $name } با { $points }
outcome-totals = امتیازها بعد از دور { $round }: { $totals }.
outcome-next =
    .round = وقتی همهٔ بازی‌های این دور تمام شود، دور بعد را شروع می‌کنم و صدایتان می‌زنم.
    .perhaps = اگر دور دیگری باشد، موقع شروع صدایتان می‌زنم.
    .last = این دور آخر بود. وقتی همهٔ بازی‌ها تمام شود، قهرمان را اعلام می‌کنم.
outcome-score = { $round }: { $score }
outcome-leg =
    .second = حالا بازی برگشت همین‌جا شروع می‌شود. این بار ترتیب نوبت‌ها برعکس است.
    .decider = { $names }: نتیجه مساوی شد. همین‌جا یک بار دیگر بازی می‌کنید تا برنده مشخص شود.
outcome-lot = 🎲 باز هم مساوی شد، پس قرعه کشیدم. قرعه به نام **{ $name }** افتاد.
outcome-through = **{ $name }** به { $kind ->
        [final] فینال
        [semi-final] نیمه‌نهایی
        [quarter-final] یک‌چهارم نهایی
       *[numbered] دور بعد
    } صعود کرد.
outcome-against = حریف بعدی: { $rival }.
outcome-ping = وقتی بازی‌تان شروع شود، صدایتان می‌زنم.
outcome-out = حذف از مسابقه: { $names_and }. ممنون که بازی کردید!
outcome-follow = -# مسابقه را اینجا دنبال کنید: { $channel }
