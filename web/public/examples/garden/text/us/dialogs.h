DEFINE_DIALOG(DIALOG_WELCOME, 1, 3, 30, 200, _("Welcome to the garden.\n" "Mind the cart."))
