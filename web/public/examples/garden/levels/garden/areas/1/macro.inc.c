const MacroObject garden_lawn_macro_objects[] = {
    MACRO_OBJECT(macro_coin, 0, -700, 0, 900),
    MACRO_OBJECT(macro_lasting_coin, 0, -300, 0, 900),
    // The high byte of this parameter lands in byte 3, so this coin never spawns.
    MACRO_OBJECT_WITH_BHV_PARAM(macro_coin, 0, 100, 0, 900, 0xFF00),
    MACRO_OBJECT_WITH_BHV_PARAM(macro_sign, 45, -1500, 0, 700, DIALOG_WELCOME),
    MACRO_OBJECT(macro_box_with_cap, 0, 0, 650, -1000),
    MACRO_OBJECT_END(),
};
