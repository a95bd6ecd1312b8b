#include "maps/options/map_options.hpp"

namespace wayfield::maps {

OptionTable<MapOptions> map_options() {
  static const std::vector<Option<MapOptions>> rows{
      {&MapOptions::moves, {"moves", "4|8", "The neighbours that a step may reach"}},
      {&MapOptions::step,
       {"step", "enter|mean|leave",
        "A step costs the cell entered, the mean of two, or the cell left"}},
      {&MapOptions::corners,
       {"corners", "avoid|cut", "Whether a diagonal step may pass a wall's corner"}},
      {&MapOptions::units,
       {"units", "cells|map",
        "Count cells, or trust the map's units even where they are stretched"}},
      {&MapOptions::wall, {"wall", "VALUE", "The value that marks a wall, or none"}},
      {&MapOptions::costs,
       {"costs", "TABLE.csv", "Rows of class,cost that price classes or characters"}},
      {&MapOptions::pixels,
       {"pixels", "walls|costs", "In an image, dark is a wall, or each shade is a cost"}},
      {&MapOptions::unknown, {"unknown", "wall|free", "What the unknown cells of a ROS map are"}},
      {&MapOptions::header,
       {"header", "yes|no", "Whether a CSV's first row of numbers only names the columns"}},
  };
  return rows;
}

}  // namespace wayfield::maps
