// ocky's case. Each part comes out the way up that it prints, and needs no supports.
//   openscad -o body.stl -D 'part="body"' -D tilt=25 case.scad
// Lengths are in mm. docs/reference/circuit.md says where each comes from, and which are unconfirmed.

part = "body"; // [body, bezel, deck, puck, foot]
display = "waveshare"; // [waveshare, pimoroni]

/* [Choices] */
// Of the screen, from lying flat
tilt = 30; // [20:40]
wall = 2;
// Round each board. Raise it if your printer runs tight
fit = 0.4;
// Of the rubber feet
foot_height = 2.2;
// Between the sensor's puck and the case
air = 2;
// M2.5 screws cut their own thread in this
pilot = 2.2;

/* [Display: length, width, board thickness, socket height] */
waveshare = [52.5, 26.5, 2, 8.7];
// Not confirmed: measure yours
pimoroni = [56, 35, 1.6, 7];

/* [Other parts] */
pico = [51, 21, 1];
// From the Pico's middle: toward USB, and toward the top of the screen
bootsel = [13.3, 3.5];
// The tallest thing on a Pico H, its debug socket
pico_parts = 4.3;
// From the Pico to the socket it sits in: least and most
pico_standoff = [2.5, 3.6];
// The carrier and its sockets
carrier_height = 10.1;
// Bare pin between the carrier and the display's sockets: least and most
carrier_standoff = [0, 3];
// The moulding of a USB plug: width and thickness
plug = [11.5, 8];
holder = [63, 37, 17];
disc_diameter = 27;
disc_thickness = 0.5;
washer_diameter = 30;
// Both together
washer_height = 5;

/* [Hidden] */
$fn = 48;
nudge = 0.01;
assert(tilt >= 20 && tilt <= 40, "tilt must be from 20 to 40 degrees");
assert(display == "waveshare" || display == "pimoroni", "display must be waveshare or pimoroni");

board = display == "waveshare" ? waveshare : pimoroni;
// The bezel grips the board's long edges only outside this span, clear of the glass and its cable.
glass_span = display == "waveshare" ? [-16, 20] : [-25.5, 25.5];
grip = 1.2;
plate = 2; // the bezel's and the deck's thickness

// "Face" axes start on the display board's top: x away from USB, y up the screen, z out of it.
pico_nearest = board[2] + board[3] + pico_standoff[0];
pico_farthest = board[2] + board[3] + carrier_standoff[1] + carrier_height + pico_standoff[1];
depth = pico_farthest + pico[2] + max(pico_parts, 1.3 + plug[1] / 2) + fit;
pocket = pico[1] / 2 + fit + 0.2;
screw_y = board[1] / 2 + fit + 3;
face_y = screw_y + 3.4;
face_height = foot_height + wall + pocket * sin(tilt) + depth * cos(tilt);

// The rest is measured from the table, under the face's middle.
bay = [holder[0] + 4, holder[1] + 2];
half_width = max(bay[0] / 2, board[0] / 2 + 5) + wall;
front = -face_y * cos(tilt);
bay_front = pocket * cos(tilt) + depth * sin(tilt) + wall;
back = bay_front + bay[1] + wall;
puck_y = bay_front + bay[1] / 2;
channel_x = -board[0] / 2 - 3.5;

foot_thickness = 0.8;
puck_base = foot_thickness + disc_thickness;
neck = disc_diameter + 0.4;
cup = washer_diameter + 3.6;
neck_height = foot_height + wall + 0.8 - puck_base;
ledge = neck_height + (cup - neck) / 2 + 0.4;
puck_top = puck_base + ledge + washer_height;
deck_z = puck_top + 4;
assert(neck + 2 * air < cup - 1, "with so much air the puck would fall out");

bezel_screws = [for (x = [-20, 20], y = [-screw_y, screw_y]) [x, y]];
deck_screws = [for (x = [-26, 26]) [x, 6]];
feet = [for (x = [-1, 1], y = [front + 6, back - 6]) [x * (half_width - 6), y]];

module on_face() translate([0, 0, face_height]) rotate([tilt, 0, 0]) children();
module box(low, high) translate(low) cube(high - low);
module slab(x, y, z) {
    translate([0, 0, z[0]]) linear_extrude(z[1] - z[0]) offset(2, $fn = 16)
        translate([x[0] + 2, y[0] + 2]) square([x[1] - x[0] - 4, y[1] - y[0] - 4]);
}
module pilot_hole() translate([0, 0, -8]) cylinder(d = pilot, h = 9, $fn = 12);
module countersink() {
    translate([0, 0, -1]) cylinder(d = 2.8, h = plate + 2, $fn = 16);
    translate([0, 0, plate - 1.3]) cylinder(d1 = 2.6, d2 = 5.4, h = 1.4, $fn = 16);
}

// Long enough for a plug with or without the carrier. Its roof is steep enough to print.
module usb_slot() {
    half = plug[0] / 2 + 0.75;
    top = -pico_nearest - pico[2] - 1.3 + plug[1] / 2 + 1;
    translate([-half_width - 1, 0, 0]) rotate([90, 0, 90])
        linear_extrude(half_width + channel_x + 1)
            polygon([[-half, -depth], [half, -depth], [half, top + 2 * half * tan(46 - tilt)],
                     [-half, top]]);
}

module room_for_boards() {
    x = board[0] / 2 + fit;
    y = board[1] / 2 + fit;
    box([-x, -y, -board[2]], [x, y, 1]);
    box([channel_x - 1.5, -pocket, -depth], [x, pocket, 1]);
    usb_slot();
    translate([-bootsel[0], bootsel[1], -depth - 40]) cylinder(d = 9, h = 41, $fn = 24);
    for (place = bezel_screws) translate(place) pilot_hole();
    // Holes for the chime, each standing on a corner so that it prints.
    for (y = [-6, 0, 6]) translate([x - 1, y, pico[2] + 4 - pico_farthest])
        rotate([-tilt, 0, 0]) rotate([0, 90, 0]) cylinder(d = 4, h = half_width, $fn = 4);
}

module room_for_sensor_and_battery() {
    box([-bay[0] / 2, bay_front, deck_z], [bay[0] / 2, bay_front + bay[1], 99]);
    translate([0, puck_y, 0]) {
        cylinder(d = neck + 2 * air, h = 99);
        translate([0, 0, foot_height + wall]) cylinder(d = cup + 2 * air, h = 99);
        for (place = deck_screws) translate([place[0], place[1], deck_z]) pilot_hole();
    }
    // Open from above all the way, so the leads can be laid in after they are soldered.
    box([channel_x - 1.5, 14 * sin(tilt), deck_z], [channel_x + 1.5, bay_front + 1, 99]);
    box([channel_x - 1.5, bay_front - 8, deck_z - 4], [channel_x + 1.5, puck_y - 4, 99]);
    box([channel_x, puck_y - 7, deck_z - 4], [0, puck_y - 4, 99]);
}

module body() {
    sides = [-half_width, half_width];
    translate([0, 0, -foot_height]) difference() {
        hull() {
            on_face() slab(sides, [-face_y, face_y], [-nudge, 0]);
            slab(sides, [front, back], [foot_height, foot_height + 1]);
            slab(sides, [bay_front, back], [foot_height, deck_z + plate + 8]);
        }
        on_face() room_for_boards();
        room_for_sensor_and_battery();
    }
}

module bezel() difference() {
    x = board[0] / 2;
    y = board[1] / 2;
    slab([-half_width, half_width], [-face_y, face_y], [0, plate]);
    box([-x - 1, grip - y, -1], [x + 1, y - grip, plate + 1]);
    box([glass_span[0], -y - 1, -1], [glass_span[1], y + 1, plate + 1]);
    for (place = bezel_screws) translate(place) countersink();
}

// Roofs the puck's well, and carries the battery holder.
module deck() difference() {
    slab([fit - bay[0] / 2, bay[0] / 2 - fit], [fit - bay[1] / 2, bay[1] / 2 - fit], [0, plate]);
    for (place = deck_screws) translate(place) countersink();
}

// Stands on the disc's rim and holds the washers. In use it touches no other part of the case.
module puck() difference() {
    seat = disc_diameter / 2 - 1.5;
    bore = washer_diameter / 2 + 0.5;
    top = ledge + washer_height;
    rotate_extrude() polygon([
        [seat, 0], [neck / 2, 0], [neck / 2, neck_height], [cup / 2, ledge - 0.4],
        [cup / 2, top], [bore, top], [bore, ledge], [seat, ledge],
    ]);
    // An arch for the lead that is soldered to the brass.
    rotate([0, 90, 0]) cylinder(d = 8, h = cup, $fn = 4);
}

// Under the middle of the disc, so that the puck's weight bends it when the table moves.
module foot() cylinder(d = 14, h = foot_thickness);

if (part == "body") body();
else if (part == "bezel") bezel();
else if (part == "deck") deck();
else if (part == "puck") puck();
else if (part == "foot") foot();
else assert(false, "part must be body, bezel, deck, puck or foot");

// For hardware/build, which puts the parts together and checks them.
echo(sizes = [
    ["tilt", tilt], ["face_height", face_height], ["board", board], ["pico", pico],
    ["bootsel", bootsel], ["pico_parts", pico_parts], ["pico_standoff", pico_standoff],
    ["carrier_standoff", carrier_standoff], ["plug", plug], ["holder", holder], ["plate", plate],
    ["disc_diameter", disc_diameter], ["washer_diameter", washer_diameter],
    ["washer_height", washer_height], ["puck_y", puck_y], ["puck_base", puck_base],
    ["puck_top", puck_top], ["deck_z", deck_z], ["foot_height", foot_height], ["feet", feet],
    ["bezel_screws", bezel_screws], ["deck_screws", deck_screws], ["channel_x", channel_x],
]);
