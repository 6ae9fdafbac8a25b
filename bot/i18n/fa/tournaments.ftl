# This Persian translation is model-written. The English in ../en is its source.

## Commands

command-tournament = مسابقه‌های سوئیسی، لیگ و حذفی
command-tournament-create = باز کردن ثبت‌نام یک مسابقه در این کانال
    .game = کدام بازی
    .format = حریف‌ها چطور تعیین شوند
    .variant = یکی از گونه‌های همان بازی؛ پیش‌فرض: جامائیکا یا بازی ساده
    .table_size = چند نفر سر هر میز بنشینند؛ پیش‌فرض: 2
    .rounds = برای مسابقهٔ سوئیسی؛ پیش‌فرض: 3 تا 8، بسته به شمار بازیکن‌ها
    .pace = هر نوبت چقدر مهلت داشته باشد
    .name = نام مسابقه
command-tournament-start = بستن ثبت‌نام و شروع. برای برگزارکننده یا مدیران
command-tournament-standings = جدول، رتبهٔ شما و جایی که بازی می‌کنید
command-tournament-withdraw = انصراف از مسابقه
command-tournament-cancel = لغو مسابقه. برای برگزارکننده یا مدیران
choice-swiss = سوئیسی: چند دور، با حریف‌های هم‌امتیاز
choice-league = لیگ: همه با همه
choice-knockout = حذفی: فقط برنده‌ها بالا می‌روند

## Buttons

button-tournament-mine = رتبهٔ من
button-tournament-standings = جدول
button-tournament-come-back = بازگشت به مسابقه
button-tournament-export = فایل جدول
button-tournament-rules = قوانین مسابقه
button-tournament-withdraw = انصراف
button-tournament-cancel = لغو مسابقه

## The sign-up

tournament-kind =
    .swiss = مسابقهٔ سوئیسی: { $game }
    .league = لیگ: { $game }
    .knockout = مسابقهٔ حذفی: { $game }
tournament-pitch =
    .swiss = همه در هر دور بازی می‌کنند، سر میزهای { $size } نفره.
    .league = همه با همه بازی می‌کنند، سر میزهای { $size } نفره.
    .knockout = از میزهای { $size } نفره فقط برنده‌ها بالا می‌روند.
tournament-rounds = شمار دورها: { $rounds }.
tournament-notice = بازی‌ها امتیازی‌اند. برای هر بازی در یک رشته صدایتان می‌زنم و کارت‌های پنهان را با پیام خصوصی می‌فرستم.
tournament-entrants = { $count ->
        [0] هنوز کسی ثبت‌نام نکرده است.
       *[other] **{ $count } نفر ثبت‌نام کرده‌اند**: { $names }
    }
tournament-needs = برای { $least } تا { $most } نفر. { $organiser } یا یکی از مدیران «شروع» را می‌زند.

## The standings

tournament-stage =
    .playing = دارم حریف‌های دور اول را تعیین می‌کنم…
    .finished = جدول نهایی
    .no-champion = کسی نماند که ببرد و مسابقه بدون قهرمان تمام شد.
    .cancelled = این مسابقه لغو شد.
    .expired = این مسابقه تا 30 روز شروع نشد و ثبت‌نامش بسته شد.
tournament-round = دور { $round }{ $rounds ->
        [0] {""}
       *[other] {" "}از { $rounds }
    }، { $games ->
        [0] همهٔ بازی‌ها تمام شده است
       *[other] بازی‌های مانده: { $games }
    }
tournament-row = **{ $place }** · { $name }: { $result }
tournament-tied = { $points } ({ $deciders })
tournament-withdrawn = { $result }، کنار رفته
tournament-more = …و { $count } نفر دیگر، در «رتبهٔ من».
tournament-champion = 🏆 { $people } { $people_count ->
        [1] قهرمان شد!
       *[other] با هم قهرمان شدند!
    }
tournament-you =
    .playing = بازی شما اینجاست: {"\u2068"}{ $thread }{"\u2069"}
    .opening = میزتان دارد باز می‌شود. همان‌جا صدایتان می‌زنم.
    .waiting = فعلاً بازی‌ای ندارید. اگر بازی تازه‌ای داشته باشید صدایتان می‌زنم.
    .withdrawn = شما کنار رفته‌اید. با «بازگشت به مسابقه» از دور بعد دوباره بازی می‌کنید.
    .out = شما از این مسابقه حذف شده‌اید.
tournament-export =
    .standings = جدول، برای صفحه‌گسترده.
    .games = همهٔ بازی‌ها و استراحت‌ها، برای صفحه‌گسترده.

## At its tables

tournament-began = **{ $title }** شروع شد. این یکی از بازی‌های مسابقه است.
tournament-away = هر که غایب است از مسابقه کنار می‌رود. در «جدول» می‌بینید که می‌توانید برگردید یا نه.
tournament-draw = این بازی در مسابقه میان حاضران مساوی حساب می‌شود.
closing-called-off = این میز مدت زیادی در دسترس نبود و در مسابقه مساوی حساب شد. وضع بازی این بود:

## Coming and going

tournament-back = خوش برگشتید! از دور بعد دوباره بازی می‌کنید.
tournament-withdrew = از مسابقه انصراف دادید.

## The rules

tournament-rules =
    .swiss =
        در هر دور با کسانی بازی می‌کنید که امتیازشان نزدیک شماست و تا حالا حریفتان نبوده‌اند، و صندلی‌تان عوض می‌شود. اگر یک نفر اضافه بیاید، یکی از پایین جدول که هنوز استراحت نکرده استراحت می‌کند و 1 امتیاز می‌گیرد.
        بیشترین امتیاز برنده است. در تساوی، به‌ترتیب امتیاز حریف‌ها، بازی‌های رودررو و شمار بردها ملاک است.
    .league =
        دورها ادامه دارد تا همه با هم بازی کرده باشند، و صندلی‌تان عوض می‌شود. دوری که حریف ندارید استراحت است و 1 امتیاز دارد.
        بیشترین امتیاز برنده است. در تساوی، اول بازی‌های رودررو و بعد شمار بردها ملاک است.
    .knockout =
        برندهٔ هر میز بالا می‌رود. دو نفر دو بار بازی می‌کنند و صندلی‌شان را عوض می‌کنند. آن‌ها که برابر شوند یک بازی سرنوشت‌ساز دارند و پس از آن قرعه کشیده می‌شود. دور اول و استراحت‌هایش با قرعه است. در میزهای دونفره، برنده‌ها پس از آن طبق جدول حذفی پیش می‌روند. اگر با انصراف کسی جایی خالی بماند، آن دور را دوباره قرعه‌کشی می‌کنم.
    .points = در هر بازی نفر اول 1 امتیاز می‌گیرد، نفر آخر 0 و بقیه با فاصله‌های برابر میان این دو. هم‌رتبه‌ها امتیاز را تقسیم می‌کنند. بازی بدون نتیجه مساوی است.
    .absence = ترک بازی 0 امتیاز دارد. اگر سه نوبت پشت سر هم بازی نکنید و تا پایان بازی برنگردید، 0 می‌گیرید و از مسابقه کنار می‌روید. در سرعت زنده، بازی نکردن در همان نوبت اول هم همین نتیجه را دارد.
        اگر پیش از پایان بازی‌هایتان انصراف بدهید، پایین‌تر از همهٔ کسانی قرار می‌گیرید که مانده‌اند. اگر در لیگ پیش از انجام نیمی از بازی‌هایتان بروید، آن بازی‌ها برای هیچ‌کس حساب نمی‌شود.

## Refusals

refused-bad-table-size = میزهای این بازی { $least } تا { $most } نفره‌اند.
refused-bad-rounds = مسابقهٔ سوئیسی 1 تا { $most } دور دارد.
refused-rounds-are-for-swiss = شمار دورها فقط در مسابقهٔ سوئیسی انتخاب می‌شود. آن گزینه را خالی بگذارید.
refused-tournament-needs-clock = مسابقه مهلت لازم دارد، وگرنه یک غایب همه را معطل می‌کند. سرعت دیگری انتخاب کنید.
refused-name-too-long = نام حداکثر { $most } نویسه می‌تواند داشته باشد.
refused-other-games-variant = آن گونه مال بازی دیگری است. گونه‌های این بازی: { $variants }.
refused-not-a-text-channel = مسابقه برای هر میز یک رشته باز می‌کند، پس آن را در یک کانال متنی معمولی بسازید.
refused-channel-has-tournament = در این کانال یک مسابقه هست که با `/tournament standings` آن را می‌بینید. از کانال دیگری استفاده کنید یا صبر کنید تمام شود.
refused-no-tournament = در این کانال مسابقه‌ای نیست. با `/tournament create` یکی باز کنید.
refused-tournament-unreadable = داده‌های این مسابقه آسیب دیده و در گزارش میزبان ثبت شده است. بازی‌هایش را هنوز می‌شود تمام کرد، و با `/tournament create` مسابقهٔ تازه‌ای باز می‌شود.
refused-tournament-full = این مسابقه با { $most } نفر پر شده است.
refused-too-few-entrants = مسابقه دست‌کم { $least } نفر می‌خواهد. هر که می‌خواهد بازی کند، حتی برگزارکننده، «من هم هستم» را بزند.
refused-tournament-started = این مسابقه شروع شده است.
refused-tournament-over = این مسابقه تمام شده است. با `/tournament create` یکی دیگر باز کنید.
refused-already-entered = شما همین حالا در این مسابقه هستید.
refused-not-entered = شما در این مسابقه بازی نمی‌کنید.
refused-no-way-back = به مسابقهٔ حذفی نمی‌شود برگشت.
refused-organiser-only = این کار فقط از سازندهٔ مسابقه یا یکی از مدیران برمی‌آید.
refused-tournament-seat = صندلی مسابقه را نمی‌شود به دیگری داد. صاحبش می‌تواند با `/table leave` آن را ترک کند.
