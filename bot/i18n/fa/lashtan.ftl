# This Persian translation is model-written. The English in ../en is its source.
# Digits are Latin, as on the pictures. A command and its Persian text stand in separate
# backticks, and \u2066 and \u2069 keep a sign on the left of its number.

choice-lashtan = قلعه لشتان
choice-simple = ساده: سه فصل
choice-advanced = پیشرفته: با مزایدهٔ قلعه
command-play-lashtan = کالا جمع کنید و سر اجارهٔ کشتی‌ها چانه بزنید، برای 2 تا 4 نفر
    .variant = پیش‌فرض: بازی ساده

lashtan-title = قلعه لشتان ({ $variant ->
        [advanced] پیشرفته
       *[simple] ساده
    })
lashtan-pitch = کالاها را بین کشتی‌ها تقسیم کنید و سر کشتی‌های خالی{ $variant ->
        [advanced] {" "}و قلعه
       *[simple] {""}
    } چانه بزنید. هر کس بیشتر کالا جمع کند برنده است.

## Goods and terms

colour-red = قرمز
colour-yellow = زرد
colour-green = سبز
colour-blue = آبی
rent = { $percent ->
        [1] { $amount } درصد
       *[0] { $amount } کالا
    }
phase-sow = الان وقت مزایده نیست. با `/move` یا دکمه‌های زیر صفحه، یکی از کشتی‌هایتان را بازی کنید.
tie-break-castle = اجاره‌کنندهٔ قلعه
tie-break-ship = کسی که در فصل آخر کشتی اجاره کرده بود

# What people may type for each word, parted by spaces. Arabic letter forms and half-spaces do
# not matter. Fillers are passed over. The seats' letters are listed by sound and by alphabet.
lashtan-typed =
    .red = قرمز سرخ
    .yellow = زرد طلایی نارنجی
    .green = سبز
    .blue = آبی
    .a = آ الف ای
    .b = ب بی
    .c = سی ج پ
    .d = د دی
    .to = به
    .capture = گرفتن گرفت بگیر پایان افتاد
    .filler = تقسیم پخش کن کرد بازی کشتی شماره آخر از با در را رو کالا و بود باشد باشه بدون ترتیب لطفا

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-brief-sow = { $sowing } {"\u2066"}+{ $captured }{"\u2069"}
# The dash is as wide as a count, so that a greyed-out button keeps its column.
lashtan-no-sow = { $sowing } ––
lashtan-no-capture =
    .too-few = {"\u2066"}+0{"\u2069"}: کالای آخرِ { $ships } به کشتی‌ای با کمتر از 3 کالا می‌رسد.
    .rented = {"\u2066"}+0{"\u2069"}: کالای آخرِ { $ships } به کشتی اجاره‌ای می‌رسد.
lashtan-last-colour = آخری { $colour }
lashtan-whole-order = با ترتیب { $order }
lashtan-sow = کشتی { $ship }، { $order }: { $captured ->
        [0] پایان در { $target }، بدون گرفتن کالا
       *[other] گرفتن { $captured } کالا از { $target }
    }

## Arrange. A row of buttons must fit a phone, so their labels are short.

lashtan-arrange = چیدن
    .elsewhere = جای کالا را انتخاب کنید…
    .left = { $colour } ({ $count } مانده)
    .take-back = برگرداندن
    .cancel = لغو
    .sow = تقسیم { $sowing }: { $captured ->
        [0] بدون کالا
       *[other] {"\u2066"}+{ $captured }{"\u2069"} کالا
    }
    .rest = اگر الان بازی کنید، بقیه به همین ترتیب می‌افتند.
    .ready = همهٔ کالاها را چیدید. آماده‌اید؟
lashtan-which-colour =
    .last = کالای **آخر**، در **{ $ship }**، چه رنگی باشد؟
    .own = کدام رنگ در **{ $ship }** بماند؟
    .castle = کدام رنگ به **قلعه** برود؟
    .ship = کدام رنگ در **{ $ship }** بیفتد؟
lashtan-falling =
    .last = آخری، در { $ship }: { $goods }
    .own = در { $ship } می‌ماند: { $goods }
    .castle = به قلعه: { $goods }
    .ship = به { $ship }: { $goods }

## What is being decided

lashtan-status-sow = فصل { $season } از { $seasons }. یک کشتی و رنگ کالای آخر را انتخاب کنید.
lashtan-season = فصل { $season } از { $seasons }.
lashtan-aim = هر کس بیشتر کالا جمع کند برنده است. روی هر دکمه اسم کشتی، رنگ کالای آخر و تعداد کالای دریافتی آمده است.
lashtan-holds = { $seat } { $chest } **{ $count }** { $colours }
lashtan-in-chest = در صندوقچه:
lashtan-tie-break = تعداد کالاها مساوی شد، پس { $by } برنده است.

## What happened

lashtan-sowed = { $seat }: { $ship } { $colour } ← { $target }{ $captured ->
        [0] {""}
       *[other] ، **{ $captured }** کالا گرفت
    }
lashtan-skipped = { $seat } حرکتی نداشت و نوبتش رد شد.
lashtan-settled = **فصل { $season } تمام شد.**
lashtan-castle-shared = { $took } کالای قلعه بین همه قسمت شد.{ $kept ->
        [0] {""}
       *[other] {" "}{ $kept } کالا اضافه آمد.
    }
lashtan-castle-paid-tenant = { $seat } قلعه را اجاره کرده است و { $took } کالای آن را می‌گیرد.
lashtan-rent-paid = { $tenant } کشتی { $ship } را به نرخ { $rent } اجاره کرده بود و { $collected } کالا در آن جمع شد. { $owner } بابت اجاره { $paid } کالا گرفت.{ $forgiven ->
        [0] {""}
       *[other] {" "}اجاره‌کننده { $forgiven } کالا کم داشت و این بدهی بخشیده شد.
    }
lashtan-account = { $seat } حالا **{ $total } کالا** دارد: { $entries }.
lashtan-entry =
    .before = { $goods } کالا از قبل
    .from_ships = {"\u2066"}+{ $goods }{"\u2069"} از کشتی‌های اجاره‌ای
    .from_castle = {"\u2066"}+{ $goods }{"\u2069"} از قلعه
    .rent_paid = {"\u2066"}−{ $goods }{"\u2069"} اجارهٔ پرداختی
    .rent_received = {"\u2066"}+{ $goods }{"\u2069"} اجارهٔ دریافتی
lashtan-load = { $seat } { $ships ->
        [0] نتوانست هیچ کشتی‌ای را پر کند
       *[other] توانست { $ships } کشتی را پر کند
    }{ $left ->
        [0] {""}
       *[other] {" "}و { $left } کالا برایش ماند
    }.
lashtan-season-began = **فصل { $season }.** { $seat } کمترین کالا را دارد و شروع می‌کند.
lashtan-result = { $goods } کالا
lashtan-result-afloat = { $result } ({ $afloat } کالا هنوز در کشتی‌ها)
lashtan-chart-caption = کالاهای هر بازیکن در شروع بازی و بعد از هر فصل.

## The text board

lashtan-count = { $count } { $colour }
lashtan-goods = { $count ->
        [0] خالی
       *[other] { $count } کالا ({ $colours })
    }
lashtan-chest = صندوقچهٔ { $seat }: { $goods }.
lashtan-ship = { $ship }: { $goods }.
lashtan-ship-leased = { $ship }: { $goods }، در اجارهٔ { $tenant } به نرخ { $rent }.
lashtan-ship-laid-up = { $ship }: این فصل خالی می‌ماند.
lashtan-ships-open = { $ships }: برای اجاره.
lashtan-castle = قلعه: { $goods }.
lashtan-castle-tenant = قلعه تا پایان فصل { $season } در اجارهٔ { $seat } است.

## Why a hint is good

lashtan-why-capture = { $captured ->
        [0] الان کالایی نمی‌گیرید.
       *[other] { $captured } کالا می‌گیرید.
    }
lashtan-why-most = { $captured } کالا می‌گیرید. با هیچ حرکت دیگری بیشتر از این نمی‌گیرید.
lashtan-why-leased = { $goods } کالا در کشتی‌های اجاره‌ای شما می‌افتد.
lashtan-why-reply = { $most ->
        [0] بعد از این حرکت، { $seat } هیچ کالایی نمی‌تواند بگیرد.
       *[other] بعد از این حرکت، { $seat } حداکثر { $most } کالا می‌تواند بگیرد.
    }
lashtan-why-again = کس دیگری نمی‌تواند حرکت کند، پس باز نوبت شماست.
lashtan-why-last = با این حرکت فصل تمام می‌شود.

## Refusals

refused-not-a-sowing = «{ $text }» را نفهمیدم. اسم کشتی و رنگ کالای آخر را بنویسید، مثل `A2 آبی` یا `2 آبی`. برای انتخاب جای هر کالا، **چیدن** را بزنید.
refused-name-the-colour = کالای آخر چه رنگی باشد؟ یکی از رنگ‌های { $ship } را بنویسید: { $colours_or }.
refused-ends-in-another-ship = کالای آخرِ { $ship } در { $target } می‌افتد، نه در { $named }. مقصد را اصلاح کنید و دوباره بفرستید.
refused-wrong-phase = { $phase }
refused-cannot-sow = { $ship } را نمی‌توانید بازی کنید. کشتی باید مال خودتان باشد و دست‌کم 3 کالا داشته باشد. می‌توانید { $sowable_or } را انتخاب کنید.
refused-wrong-goods = این رنگ‌ها با کالاهای { $ship } نمی‌خواند. رنگ همهٔ کالاها را به ترتیب بنویسید، یا فقط رنگ کالای آخر را. با دکمهٔ **چیدن** هم می‌توانید ترتیب را تعیین کنید.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = شما تاجرید و سه کشتی و یک صندوقچه دارید. **هر کس آخر بازی کالای بیشتری در صندوقچه‌اش داشته باشد برنده است.**

    کشتی‌ها دایره‌وار چیده شده‌اند: بعد از A3 کشتی B1 است و بعد از آخرین کشتی، دوباره A1. در شروع بازی، هر کشتی 8 کالا دارد. در نوبتتان کالاهای یک کشتی را بین کشتی‌های بعدی تقسیم می‌کنید و شاید کالا هم بگیرید. وقتی هیچ‌کس حرکتی نداشته باشد، فصل تمام می‌شود. بازی ساده سه فصل دارد و بازی پیشرفته چهار فصل یا بیشتر.

    قانون‌های ⚖️ را ما اضافه کرده‌ایم.
    ⚖️ چهار رنگ کالا داریم. در شروع، هر کشتی از هر رنگ دو تا دارد. هیچ چیز پنهان نیست.
lashtan-rules-sowing = **تقسیم کالاها.** یکی از کشتی‌هایتان را که دست‌کم 3 کالا دارد انتخاب کنید (اگر ندارید، نوبتتان رد می‌شود). یک کالا در همان کشتی می‌ماند و یکی به قلعه می‌رود. بقیه را یکی‌یکی در کشتی‌های بعدی می‌اندازید.

    {"**"}گرفتن کالا.** اگر کالای آخر در کشتی‌ای بیفتد که دست‌کم 2 کالا دارد، آن کالا و هم‌رنگ‌هایش را برمی‌دارید. اینجا A کشتی A2 را بازی کرد، آبی را آخر انداخت و 4 کالا از B2 گرفت.

    دکمه بزنید، یا بعد از `/move` بنویسید `A2 آبی`. برای انتخاب جای هر کالا، **چیدن** را بزنید.
    ⚖️ ترتیب کالاها با شماست. از کشتی هر کسی می‌توانید کالا بگیرید، حتی کشتی خودتان.
    ⚖️ بعد از آخرین کشتی، از A1 ادامه می‌دهید. کشتی خالی اگر اجاره نرفته باشد، کالا نمی‌گیرد.
lashtan-rules-season = وقتی هیچ‌کس حرکتی نداشته باشد، **فصل تمام می‌شود.** بعد به این ترتیب تسویه می‌کنیم (⚖️):
    1. کالاهای کشتی اجاره‌ای به اجاره‌کننده می‌رسد و کالاهای بقیهٔ کشتی‌ها به قلعه.
    2. کالاهای قلعه مساوی بین همه قسمت می‌شود. اضافه‌اش در قلعه می‌ماند.
    3. اجاره‌کننده‌ها اجاره را می‌پردازند و کشتی‌ها را پس می‌دهند.

    {"**"}فصل تازه.** تا جایی که کالا دارید، در هر کشتی 8 کالا بار می‌زنید. مثلاً با 20 کالا دو کشتی پر می‌شود، 4 کالا در صندوقچه می‌ماند و کشتی سومتان خالی است.

    ⚖️ اجارهٔ درصدی رو به پایین گرد می‌شود. اگر کالا کم بیاورید، بقیهٔ اجاره بخشیده می‌شود.
    ⚖️ فصل تازه را کسی شروع می‌کند که کمترین کالا را دارد.
    ⚖️ برای پرداخت و بار زدن، اول از رنگی برمی‌دارم که بیشتر دارید.
lashtan-rules-end = **پایان بازی.** بازی ساده 3 فصل است و بازی پیشرفته 4 فصل. اگر کسی قلعه را اجاره کند، بازی تا پایان اجاره ادامه دارد.

    هر کس کالای بیشتری دارد برنده است. رنگ کالاها مهم نیست. در تساوی، اولویت با اجاره‌کنندهٔ قلعه است و بعد با کسی که در فصل آخر کشتی اجاره کرده. اگر باز مساوی باشند، با هم برنده‌اند.
