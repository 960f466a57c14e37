# SPDX-License-Identifier: GPL-3.0-or-later

"""A desktop's notification service, which prints the title of each."""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.Notifications"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Notify">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="as"/>
    <arg type="a{{sv}}"/><arg type="i"/><arg type="u" direction="out"/>
  </method>
  <method name="CloseNotification"><arg type="u"/></method>
</interface></node>"""


def answer(*details: object) -> None:
    call: Gio.DBusMethodInvocation = details[-1]
    if call.get_method_name() == "Notify":
        print(call.get_parameters()[3], flush=True)
        call.return_value(GLib.Variant("(u)", (1,)))
    else:
        call.return_value(None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
bus.register_object("/org/freedesktop/Notifications", interface, answer)
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
